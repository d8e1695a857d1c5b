import { UserError } from '#shared/errors'
import { backUp } from './backup'
import { MIGRATIONS } from './migrations'
import type { Database } from './sqlite'

export const SCHEMA_VERSION = MIGRATIONS.length

export const schemaVersionOf = (db: Database): number => Number(db.pragma('user_version', { simple: true }))

export function refuseIfNewer(db: Database): void {
  if (schemaVersionOf(db) <= SCHEMA_VERSION) return
  throw new UserError('conflict', `${db.name} was saved by a newer MemScope. Update MemScope to open it.`)
}

/** Takes all the steps or none. Gives the path of the backup, if there was any work to back up. */
export function migrate(db: Database): string | undefined {
  if (schemaVersionOf(db) === SCHEMA_VERSION) return undefined
  return db
    .transaction(() => {
      // The version is read again under the write lock, since another process may be migrating too.
      refuseIfNewer(db)
      const version = schemaVersionOf(db)
      if (version === SCHEMA_VERSION) return undefined
      const backup = version > 0 ? backUp(db.name, version) : undefined
      for (const step of MIGRATIONS.slice(version)) db.exec(step)
      db.pragma(`user_version = ${SCHEMA_VERSION}`)
      return backup
    })
    .immediate()
}
