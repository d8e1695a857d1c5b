import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { type Database, isBusy, openDatabase } from './sqlite'

const PATIENCE_MS = 30_000

export const databaseFile = (workspaceDir: string): string => join(workspaceDir, 'workspace.db')

/** Opens the database that holds a researcher's work, for writing beside other processes. */
export function connect(file: string): Database {
  const db = openDatabase(file, { timeout: PATIENCE_MS })
  try {
    useWriteAheadLog(db)
    db.pragma('foreign_keys = ON')
    return db
  } catch (error) {
    db.close()
    throw error
  }
}

/** Looks into the database and leaves its files as they were. */
export function peek<Result>(file: string, look: (db: Database) => Result): Result {
  // On closing, a writer would fold a write-ahead log into the file, and a reader would leave a new one behind.
  const readonly = existsSync(`${file}-wal`)
  const db = openDatabase(file, { readonly, fileMustExist: true, timeout: PATIENCE_MS })
  try {
    return look(db)
  } finally {
    db.close()
  }
}

/** When two processes switch a new file at once, SQLite turns one away without waiting. */
function useWriteAheadLog(db: Database): void {
  const deadline = Date.now() + PATIENCE_MS
  for (;;) {
    try {
      db.pragma('journal_mode = WAL')
      return
    } catch (error) {
      if (!isBusy(error) || Date.now() > deadline) throw error
    }
  }
}
