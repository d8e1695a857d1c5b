import { UserError } from '#shared/errors'
import type { Dataset, Source } from '#shared/nouns/dataset'
import { fromJson } from '../storage/json'
import type { Workspace } from '../storage/workspace'
import type { IndexSummary } from './index-schema'
import type { SourceStamp } from './source-stamp'

export interface StoredDataset extends Dataset {
  sourceStamp: SourceStamp
  indexFile: string
}

interface Row {
  id: number
  name: string
  source: string
  source_stamp: string
  index_file: string
  summary: string
  indexed_at: string
}

export const listDatasets = (workspace: Workspace): StoredDataset[] =>
  workspace.sql<Row>('SELECT * FROM datasets ORDER BY id').all().map(fromRow)

/** By name, or by id. */
export function getDataset(workspace: Workspace, key: string | number): StoredDataset {
  const datasets = listDatasets(workspace)
  const dataset = datasets.find(({ id, name }) => id === key || name === key)
  if (dataset) return dataset
  const remedy = datasets.length
    ? `Choose from: ${datasets.map(({ name }) => name).join(', ')}.`
    : 'Add a benchmark first.'
  throw new UserError('not-found', `There is no dataset "${key}". ${remedy}`)
}

/** Grows with every change to a dataset's tags, subsets and gold overlay. */
export const annotationRevision = (workspace: Workspace, id: number): number | undefined =>
  workspace.sql<number>('SELECT annotation_revision FROM datasets WHERE id = ?').pluck().get(id)

type BuiltIndex = Pick<StoredDataset, 'source' | 'sourceStamp' | 'indexFile'> & { summary: IndexSummary }

const valuesOf = ({ source, sourceStamp, indexFile, summary }: BuiltIndex) => [
  JSON.stringify(source),
  JSON.stringify(sourceStamp),
  indexFile,
  JSON.stringify(summary),
  new Date().toISOString(),
]

/** Should another process have added the same name meanwhile, this index takes the place of that one. */
export function createDataset(workspace: Workspace, name: string, built: BuiltIndex): StoredDataset {
  workspace
    .sql(
      `INSERT INTO datasets (source, source_stamp, index_file, summary, indexed_at, name) VALUES (?, ?, ?, ?, ?, ?)
       ON CONFLICT (name) DO UPDATE SET source = excluded.source, source_stamp = excluded.source_stamp,
         index_file = excluded.index_file, summary = excluded.summary, indexed_at = excluded.indexed_at`,
    )
    .run(...valuesOf(built), name)
  workspace.emit({ topic: 'datasets' })
  return getDataset(workspace, name)
}

/** By id, since the dataset may have been renamed or removed while it was being indexed. */
export function switchIndex(workspace: Workspace, id: number, built: BuiltIndex): StoredDataset {
  workspace
    .sql(
      'UPDATE datasets SET source = ?, source_stamp = ?, index_file = ?, summary = ?, indexed_at = ? WHERE id = ?',
    )
    .run(...valuesOf(built), id)
  workspace.emit({ topic: 'datasets' })
  return getDataset(workspace, id)
}

export function saveMissingCount(workspace: Workspace, { indexFile }: StoredDataset, missing: number): void {
  workspace
    .sql("UPDATE datasets SET summary = json_set(summary, '$.media.missing', ?) WHERE index_file = ?")
    .run(missing, indexFile)
  workspace.emit({ topic: 'datasets' })
}

function fromRow(row: Row): StoredDataset {
  const source = fromJson<Source>(row.source)
  return {
    id: row.id,
    name: row.name,
    benchmark: source.benchmark,
    ...fromJson<IndexSummary>(row.summary),
    source,
    sourceStamp: fromJson(row.source_stamp),
    indexFile: row.index_file,
    indexedAt: row.indexed_at,
  }
}
