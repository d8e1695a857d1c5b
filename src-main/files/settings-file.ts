import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import envPaths from 'env-paths'
import { z } from 'zod'
import { UserError } from '#shared/errors'
import { replaceFile } from './replace-file'

/** A list in a file that only the user can read. It is outside the workspace, which researchers copy and share. */
export function settingsFile<Entry>(name: string, entry: z.ZodType<Entry>) {
  const settings = z.object({ [name]: z.array(entry) })
  const path = () =>
    join(process.env.MEMSCOPE_CONFIG_DIR || envPaths('memscope', { suffix: '' }).config, `${name}.json`)

  function read(): Entry[] {
    const file = path()
    if (!existsSync(file)) return []
    const text = readFileSync(file, 'utf8')
    try {
      return settings.parse(JSON.parse(text))[name] ?? []
    } catch (error) {
      // The JSON parser's own message quotes the file, keys and all.
      const fault =
        error instanceof z.ZodError ? `is wrong at ${error.issues[0]?.path.join('.')}` : 'is not JSON'
      throw new UserError('bad-input', `${file} ${fault}. Mend it, or delete it and save the ${name} again.`)
    }
  }

  function write(entries: Entry[]): void {
    const file = path()
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
    replaceFile(file, `${JSON.stringify({ [name]: entries }, null, 2)}\n`, { mode: 0o600 })
  }

  return { read, write }
}
