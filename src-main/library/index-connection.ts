import { existsSync } from 'node:fs'
import { messageOf, UserError } from '#shared/errors'
import type { Question } from '#shared/nouns/question'
import { fromJson } from '../storage/json'
import { type Database, openDatabase } from '../storage/sqlite'
import type { IndexedQuestion } from './index-schema'

/** An open index file with its questions. It stays open until its last holder lets go, and only then can Windows delete it. */
export class IndexConnection {
  readonly entries: IndexedQuestion[]
  private readonly database: Database
  private holders = 1

  constructor(path: string, datasetName: string) {
    let db: Database | undefined
    try {
      db = openDatabase(path, { readonly: true })
      this.database = db
      this.entries = this.jsonColumn('SELECT entry FROM questions ORDER BY position')
    } catch (error) {
      db?.close()
      throw new UserError(
        'unavailable',
        `The index of "${datasetName}" is ${existsSync(path) ? `damaged (${messageOf(error)})` : 'gone'}. Re-index the dataset; its runs are kept.`,
      )
    }
  }

  get db(): Database {
    if (this.database.open) return this.database
    throw new UserError('conflict', 'The dataset was re-indexed or removed meanwhile. Try again.')
  }

  jsonColumn<Value>(sql: string, ...parameters: string[]): Value[] {
    return this.db
      .prepare<string[], string>(sql)
      .pluck()
      .all(...parameters)
      .map((json) => fromJson<Value>(json))
  }

  /** For work that must outlast a re-index, until it calls the function returned. */
  hold(): () => void {
    this.holders++
    return () => this.close()
  }

  close(): void {
    if (--this.holders === 0) this.database.close()
  }
}

/** Of an index that no dataset refers to yet. */
export function questionsIn(path: string, datasetName: string): Question[] {
  const connection = new IndexConnection(path, datasetName)
  connection.close()
  return connection.entries.map(({ question }) => question)
}
