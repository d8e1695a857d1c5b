import { mkdirSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { openDatabase } from './sqlite'

export const backupFolder = (workspaceDir: string): string => join(workspaceDir, 'backups')

/**
 * Copies a database, with what is still in its write-ahead log, and gives the copy's path. The caller holds the
 * write lock, so no other process can save anything that the copy would lack.
 */
export function backUp(file: string, schemaVersion: number): string {
  const backup = join(backupFolder(dirname(file)), `schema-${schemaVersion}.db`)
  const draft = `${backup}.part`
  const discardDraft = () => {
    for (const leftover of [draft, `${draft}-journal`]) rmSync(leftover, { force: true })
  }
  mkdirSync(dirname(backup), { recursive: true })
  discardDraft()
  // A connection of its own, because VACUUM cannot run inside the caller's transaction.
  const reader = openDatabase(file, { readonly: true })
  try {
    reader.prepare('VACUUM INTO ?').run(draft)
    renameSync(draft, backup)
    return backup
  } finally {
    reader.close()
    discardDraft()
  }
}
