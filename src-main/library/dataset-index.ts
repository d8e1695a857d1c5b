import { existsSync } from 'node:fs'
import { LRUCache } from 'lru-cache'
import { UserError } from '#shared/errors'
import type { Problem, Subset } from '#shared/nouns/dataset'
import type { History, MediaKind } from '#shared/nouns/history'
import type { Benchmark } from '../benchmarks/benchmark'
import { benchmarkById } from '../benchmarks/registry'
import type { Database } from '../storage/sqlite'
import type { Workspace } from '../storage/workspace'
import { getDataset, type StoredDataset } from './datasets'
import { IndexConnection } from './index-connection'
import { indexPath } from './index-files'
import type { IndexedQuestion } from './index-schema'
import { type LocateMedia, MediaFolders } from './locate-media'
import { readHistory } from './read-history'

/** The current index of a dataset, given by name or id. */
export function openIndex(workspace: Workspace, key: string | number): DatasetIndex {
  const dataset = getDataset(workspace, key)
  const { id, name, indexFile } = dataset
  const connection = workspace.keep(
    `index file ${id}`,
    indexFile,
    () => new IndexConnection(indexPath(workspace, indexFile), name),
  )
  return workspace.keep(`index ${id}`, versionOf(dataset), () => new DatasetIndex(dataset, connection))
}

/** Changes with whatever a `DatasetIndex` holds of its dataset. */
export const versionOf = ({ name, indexFile, media }: StoredDataset): string =>
  [name, indexFile, media.missing].join()

/** False when the index file is gone or damaged, which must trouble no other dataset. */
export function hasIndex(workspace: Workspace, id: number): boolean {
  try {
    return existsSync(indexPath(workspace, openIndex(workspace, id).dataset.indexFile))
  } catch (error) {
    if (error instanceof UserError) return false
    throw error
  }
}

/** Closes the index's file, unless a run holds it. */
export function forgetIndex(workspace: Workspace, id: number): void {
  workspace.forget(`index ${id}`)
  workspace.forget(`index file ${id}`)
}

export interface MediaRow {
  id: string
  kind: MediaKind
  path: string
}

/** Reads one immutable index file. Questions are held in memory; histories are read when asked for. */
export class DatasetIndex {
  readonly benchmark: Benchmark
  readonly mediaFolders: MediaFolders
  readonly locate: LocateMedia
  /** In the dataset's order. A question's place here is its row in every column. */
  readonly entries: IndexedQuestion[]
  private readonly rows: Map<string, number>
  private readonly histories = new LRUCache<string, History>({ max: 16 })

  constructor(
    readonly dataset: StoredDataset,
    readonly connection: IndexConnection,
  ) {
    this.entries = connection.entries
    this.benchmark = benchmarkById(dataset.benchmark)
    this.mediaFolders = new MediaFolders(dataset.source)
    this.locate = this.mediaFolders.locate
    this.rows = new Map(this.entries.map(({ question }, row) => [question.id, row]))
  }

  get db(): Database {
    return this.connection.db
  }

  rowOf(questionId: string): number | undefined {
    return this.rows.get(questionId)
  }

  find(questionId: string): IndexedQuestion | undefined {
    return this.entries[this.rows.get(questionId) ?? -1]
  }

  get(questionId: string): IndexedQuestion {
    return this.find(questionId) ?? this.notFound(`question "${questionId}"`)
  }

  raw(questionId: string): unknown {
    return this.connection.jsonColumn('SELECT raw FROM questions WHERE id = ?', questionId)[0]
  }

  history(id: string): History {
    const history = this.histories.get(id) ?? readHistory(this.db, id) ?? this.notFound(`history "${id}"`)
    this.histories.set(id, history)
    return history
  }

  /** For work that goes history by history, and would otherwise fill memory with those it is done with. */
  release(historyId: string): void {
    this.histories.delete(historyId)
  }

  findMedia(id: string): MediaRow | undefined {
    return this.db.prepare<[string], MediaRow>('SELECT * FROM media WHERE id = ?').get(id)
  }

  media(id: string): MediaRow {
    return this.findMedia(id) ?? this.notFound('such media')
  }

  /** Where a picture first came from, when the dataset says. */
  sourceUrl(mediaId: string): string | undefined {
    return this.db
      .prepare<[string], string>('SELECT url FROM media_sources WHERE id = ?')
      .pluck()
      .get(mediaId)
  }

  allMedia(): MediaRow[] {
    return this.db.prepare<[], MediaRow>('SELECT * FROM media ORDER BY path').all()
  }

  missingMedia(): MediaRow[] {
    return this.mediaFolders.missingAmong(this.allMedia())
  }

  problems(): Problem[] {
    return this.connection.jsonColumn('SELECT problem FROM problems ORDER BY rowid')
  }

  /** Those that came with the download. */
  subsets(): Subset[] {
    return this.connection.jsonColumn('SELECT definition FROM subsets ORDER BY rowid')
  }

  private notFound(what: string): never {
    throw new UserError('not-found', `The dataset "${this.dataset.name}" has no ${what}.`)
  }
}
