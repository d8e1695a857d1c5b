import { realpath, stat, writeFile } from 'node:fs/promises'
import { messageOf, UserError } from '#shared/errors'
import { explained, isOutOfRoom } from '../faults/explain'
import { replaceFile } from './replace-file'

/** Writes to a path that the researcher chose. A file there is replaced only once the new one is all on disk. */
export async function writeWhole(path: string, content: string): Promise<void> {
  try {
    const existing = await stat(path).catch(() => null)
    // A pipe or a device is written to, never replaced.
    if (existing && !existing.isFile()) await writeFile(path, content)
    else replaceFile(existing ? await realpath(path) : path, content, { flush: true })
  } catch (error) {
    if (isOutOfRoom(error)) throw explained(error, path)
    throw new UserError(
      'unavailable',
      `${path} cannot be written (${messageOf(error)}). Choose another place.`,
    )
  }
}
