import { randomUUID } from 'node:crypto'
import { mkdirSync, renameSync, type WriteFileOptions, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { discardFile } from './discard'

/** A reader finds the old content or the new, never a part. Only a killed process leaves its `.part` file behind. */
export function replaceFile(file: string, content: string | Buffer, options?: WriteFileOptions): void {
  const draft = join(dirname(file), `.${randomUUID()}.part`)
  mkdirSync(dirname(file), { recursive: true })
  try {
    writeFileSync(draft, content, options)
    renameSync(draft, file)
  } catch (error) {
    discardFile(draft)
    throw error
  }
}
