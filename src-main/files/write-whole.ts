import { randomUUID } from 'node:crypto'
import { mkdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { messageOf, UserError } from '#shared/errors'
import { explained, isOutOfRoom } from '../faults/explain'

/** Replaces a file only once its new content is all on disk. */
export async function writeWhole(path: string, content: string): Promise<void> {
  try {
    const existing = await stat(path).catch(() => null)
    if (!existing) await replace(path, content)
    else if (existing.isFile()) await replace(await realpath(path), content)
    // A pipe or a device is written to, never replaced.
    else await writeFile(path, content)
  } catch (error) {
    if (isOutOfRoom(error)) throw explained(error, path)
    throw new UserError(
      'unavailable',
      `${path} cannot be written (${messageOf(error)}). Choose another place.`,
    )
  }
}

async function replace(file: string, content: string): Promise<void> {
  const partial = join(dirname(file), `.${randomUUID()}.part`)
  await mkdir(dirname(file), { recursive: true })
  try {
    await writeFile(partial, content, { flush: true })
    await rename(partial, file)
  } finally {
    await rm(partial, { force: true })
  }
}
