import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'

/** The pictures' folder under a name of the user's: the only one in `root` that holds one of its `contents`. */
export function renamedFolder(root: string, usualNames: string[], contents: string[]): string | undefined {
  if (usualNames.some((name) => existsSync(join(root, name)))) return undefined
  const [folder, another] = readdirSync(root)
    .map((name) => join(root, name))
    .filter((child) => contents.some((name) => existsSync(join(child, name))))
  return another ? undefined : folder
}
