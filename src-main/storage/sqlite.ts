import { createRequire } from 'node:module'
import type BetterSqlite3 from 'better-sqlite3'
import { messageOf, UserError } from '#shared/errors'
import { codeOf } from '../faults/explain'

export type Database = BetterSqlite3.Database

// better-sqlite3 13 crashes on Node 20, whose Node-API is too old; 12 is installed beside it for that.
export const DRIVER = Number(process.versions.napi) < 10 ? 'better-sqlite3-node20' : 'better-sqlite3'

export function openDatabase(path: string, options?: BetterSqlite3.Options): Database {
  try {
    const Sqlite: typeof BetterSqlite3 = createRequire(__filename)(DRIVER)
    return new Sqlite(path, options)
  } catch (error) {
    // npm leaves the older driver out, without a word, when it cannot be built.
    if (!isNotInstalled(error)) throw error
    throw new UserError(
      'unavailable',
      `SQLite (${DRIVER}) is not installed for Node ${process.versions.node}. Install MemScope again, on Node 22.14 or later, or else with install scripts on, Python and a C++ compiler.`,
    )
  }
}

const isNotInstalled = (error: unknown): boolean =>
  ['MODULE_NOT_FOUND', 'ERR_DLOPEN_FAILED'].includes(codeOf(error)) ||
  messageOf(error).includes('bindings file')

export const isBusy = (error: unknown): boolean => codeOf(error) === 'SQLITE_BUSY'
