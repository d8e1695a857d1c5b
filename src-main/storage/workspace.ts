import { existsSync, mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Statement, Transaction } from 'better-sqlite3'
import { messageOf, UserError } from '#shared/errors'
import type { WorkspaceEvent } from '#shared/events'
import { explained } from '../faults/explain'
import { Log } from '../faults/log'
import { MediaStore } from '../media/media-store'
import { withoutSecrets } from '../secrets/without-secrets'
import { connect, databaseFile, peek } from './database'
import { migrate, refuseIfNewer, SCHEMA_VERSION } from './migrate'
import type { Database } from './sqlite'

/** The folder that holds a researcher's work. The app and the command line may have it open at once. */
export class Workspace {
  readonly media: MediaStore
  readonly log: Log
  /** Made once, since making one costs as much as a small write. */
  private readonly transaction: Transaction<(work: () => unknown) => unknown>
  private readonly listeners = new Set<(event: WorkspaceEvent) => void>()
  private readonly statements = new Map<string, Statement>()
  private readonly kept = new Map<string, { version: string; value: object }>()

  private constructor(
    readonly dir: string,
    private readonly db: Database,
  ) {
    this.transaction = db.transaction((work) => work())
    this.media = new MediaStore(join(dir, 'cache'))
    this.log = new Log(dir, withoutSecrets)
  }

  static open(folder: string): Workspace {
    const dir = resolve(folder)
    const file = databaseFile(dir)
    let db: Database | undefined
    try {
      // First of all, so that nothing is made in a workspace that we refuse.
      if (existsSync(file)) peek(file, refuseIfNewer)
      for (const name of ['indexes', 'locks']) mkdirSync(join(dir, name), { recursive: true })
      db = connect(file)
      const backup = migrate(db)
      const workspace = new Workspace(dir, db)
      if (backup) workspace.log.info(`Upgraded to schema ${SCHEMA_VERSION}, after a backup to ${backup}`)
      return workspace
    } catch (thrown) {
      db?.close()
      const error = explained(thrown, `The workspace ${dir}`)
      if (error instanceof UserError) throw error
      throw new UserError(
        'unavailable',
        `The workspace ${dir} cannot be opened (${messageOf(error)}). Run "memscope doctor", or choose a writable local folder with --workspace.`,
      )
    }
  }

  /** A statement, prepared once. */
  sql<Row = unknown>(source: string): Statement<unknown[], Row> {
    const statement = this.statements.get(source) ?? this.db.prepare(source)
    this.statements.set(source, statement)
    return statement as Statement<unknown[], Row>
  }

  /** Takes the write lock at once, so keep `work` short. */
  write<Result>(work: () => Result): Result {
    return this.transaction.immediate(work) as Result
  }

  /** Lets several queries see the same state, whatever another process writes meanwhile. */
  read<Result>(work: () => Result): Result {
    return this.transaction.deferred(work) as Result
  }

  get isInTransaction(): boolean {
    return this.db.inTransaction
  }

  /** Changes whenever another process has written. */
  get outsideVersion(): number {
    return Number(this.db.pragma('data_version', { simple: true }))
  }

  /** Holds on to something costly until its version changes. */
  keep<Value extends object>(key: string, version: string, create: () => Value): Value {
    const held = this.kept.get(key)
    if (held?.version === version) return held.value as Value
    this.forget(key)
    const value = create()
    this.kept.set(key, { version, value })
    return value
  }

  /** Lets go of something that was kept, and of its open file. */
  forget(key: string): void {
    const value = this.kept.get(key)?.value
    this.kept.delete(key)
    if (value && 'close' in value && typeof value.close === 'function') value.close()
  }

  emit(event: WorkspaceEvent): void {
    for (const listener of this.listeners) listener(event)
  }

  subscribe(listener: (event: WorkspaceEvent) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  close(): void {
    for (const key of this.kept.keys()) this.forget(key)
    this.db.close()
  }
}
