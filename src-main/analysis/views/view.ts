import { memoize } from '#shared/collections'
import { parseQuery } from '#shared/query/parse'
import { Filter } from '../../filtering/filter'
import { countOf, type Mask, maskOf, union } from '../../filtering/mask'
import { type DatasetIndex, openIndex } from '../../library/dataset-index'
import type { IndexedQuestion } from '../../library/index-schema'
import { getRun } from '../../records/run-store'
import type { Workspace } from '../../storage/workspace'
import { type AttachedResults, attachRuns } from '../results/attach'
import { resultsByRow } from '../results/by-row'
import type { Result, RunResults } from '../results/results'
import { viewColumns } from './view-columns'

export interface ViewRequest {
  dataset: string | number
  /** None to explore, one for its results, two to compare. The second may be on a sibling dataset. */
  runs?: (string | number)[]
  where?: string
  /** Also counts the outcomes of the runs that are not attached. */
  listsOtherRuns?: boolean
}

/** The questions of a dataset that match a query. With runs attached, only those that one of them scores. */
export interface View {
  index: DatasetIndex
  runs: AttachedResults[]
  where: string
  filter: Filter
  /** Before the query. */
  total: number
  entries: IndexedQuestion[]
}

export function selectView(
  workspace: Workspace,
  { dataset, runs: keys = [], where = '', listsOtherRuns = false }: ViewRequest,
): View {
  const index = openIndex(workspace, dataset)
  const runs = attachRuns(workspace, index, keys)
  const [a, b] = runs.map((results) => scoredBy(results, index))
  const scope = a && b ? eitherOf(a, b) : a
  const columns = viewColumns(workspace, index, runs, { where, listsOtherRuns })
  const filter = new Filter(columns, parseQuery(where), scope)
  return {
    index,
    runs,
    where,
    filter,
    total: scope ? countOf(scope) : index.entries.length,
    entries: filter.pick(index.entries),
  }
}

const scoredBy = memoize((results: RunResults, index: DatasetIndex): Mask => {
  const byRow = resultsByRow(results, index)
  return maskOf(byRow.length, (row) => byRow[row] !== undefined)
})

const eitherOf = memoize((a: Mask, b: Mask) => union([a, b]))

/** The view of runs given by name or id, on the dataset of the first. */
export const viewOfRuns = (
  workspace: Workspace,
  runs: [string | number, ...(string | number)[]],
  where?: string,
): View => selectView(workspace, { dataset: getRun(workspace, runs[0]).datasetId, runs, where })

/** A run's results in a view. Without a query they include those whose question has left the dataset. */
export const resultsIn = ({ index, where, filter }: View, results: RunResults): Result[] =>
  where.trim() ? filter.pick(resultsByRow(results, index)).filter((result) => !!result) : results.rows
