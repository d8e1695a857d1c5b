import { AUDIT_FACET } from '#shared/nouns/finding'
import { EVERY_RUN } from '#shared/query/by-results'
import { runFacetPrefix } from '#shared/query/query'
import { auditColumn } from '../audit/audit'
import { type Columns, FacetColumn } from '../library/columns'
import type { DatasetIndex } from '../library/dataset-index'
import { questionColumns } from '../library/question-columns'
import { probeColumns } from '../probes/probe-columns'
import { listRuns } from '../runs/run-store'
import type { Workspace } from '../storage/workspace'
import type { AttachedResults } from './attach'
import { everyRunColumn } from './board/every-run'
import { AGREEMENTS, agreementOf, PAIRINGS, pairingOf, UNPAIRED_REASONS, whyUnpaired } from './pairing'
import { loadResults, type RunResults, scoredResult } from './results'
import { RUN_FACETS, RUN_NUMBERS } from './run-facets'

/** Results never change once loaded, and are attached to one dataset only, so neither do their columns. */
const built = new WeakMap<RunResults, Map<string, FacetColumn>>()

function runColumn(index: DatasetIndex, results: RunResults, facet: string): FacetColumn {
  const columns = built.get(results) ?? new Map<string, FacetColumn>()
  const { order, of } = RUN_FACETS[facet] ?? { order: [], of: () => null }
  const valueAt = (row: number) => {
    const result = resultAt(index, results, row)
    return result && of(result, results)
  }
  const column = columns.get(facet) ?? new FacetColumn(index.entries.length, valueAt, { order })
  built.set(results, columns.set(facet, column))
  return column
}

const resultAt = (index: DatasetIndex, results: RunResults, row: number) =>
  scoredResult(results, index.entries[row]?.question.id ?? '')

/**
 * A dataset's columns with those of its runs. The attached ones are `run`, or `a` and `b`; any run also goes by
 * its name. `listsOtherRuns` loads them all, to count their outcomes.
 */
export function viewColumns(
  workspace: Workspace,
  index: DatasetIndex,
  attached: AttachedResults[],
  listsOtherRuns: boolean,
): Columns {
  const own = questionColumns(workspace, index)
  const columns: Columns = {
    ...own,
    facets: new Map(),
    unlisted: new Map(own.unlisted).set(AUDIT_FACET, () => auditColumn(workspace, index)),
    numbers: new Map(own.numbers),
  }
  columns.unlisted.set(EVERY_RUN, () => everyRunColumn(workspace, index))
  const offer = (prefix: string, load: () => RunResults) => {
    for (const facet of Object.keys(RUN_FACETS))
      columns.unlisted.set(`${prefix}.${facet}`, () => runColumn(index, load(), facet))
    for (const [name, of] of Object.entries(RUN_NUMBERS)) {
      columns.numbers.set(`${prefix}.${name}`, (row) => {
        const result = resultAt(index, load(), row)
        return result && of(result, load())
      })
    }
  }

  const [a, b] = attached
  if (a && b) {
    const pairAt = (row: number) => [resultAt(index, a, row), resultAt(index, b, row)] as const
    columns.facets.set(
      'diff',
      new FacetColumn(own.size, (row) => pairingOf(...pairAt(row)), {
        labels: PAIRINGS,
        order: Object.keys(PAIRINGS),
      }),
    )
    columns.facets.set(
      'answers',
      new FacetColumn(own.size, (row) => agreementOf(...pairAt(row)), { order: AGREEMENTS }),
    )
    columns.unlisted.set(
      'unpaired',
      () =>
        new FacetColumn(own.size, (row) => whyUnpaired(a, b, index.entries[row]?.question.id ?? ''), {
          labels: UNPAIRED_REASONS,
          order: Object.keys(UNPAIRED_REASONS),
        }),
    )
  }
  attached.forEach((results, position) => {
    const prefix = b ? 'ab'.charAt(position) : 'run'
    offer(prefix, () => results)
    for (const facet of ['outcome', 'cause', 'tag', 'override'])
      columns.facets.set(`${prefix}.${facet}`, runColumn(index, results, facet))
    for (const [probe, column] of probeColumns(workspace, index, results))
      columns.facets.set(`${prefix}.${probe}`, column)
  })
  for (const [name, column] of own.facets) columns.facets.set(name, column)

  for (const { id, name, datasetId, config } of listRuns(workspace)) {
    const prefix = runFacetPrefix(name)
    let results = attached.find(({ run }) => run.id === id)
    if ((!results && datasetId !== index.dataset.id) || columns.unlisted.has(`${prefix}.outcome`)) continue
    const load = () => {
      results ??= loadResults(workspace, id)
      return results
    }
    offer(prefix, load)
    if (listsOtherRuns && !config.probe && !attached.some(({ run }) => run.id === id))
      columns.facets.set(`${prefix}.outcome`, runColumn(index, load(), 'outcome'))
  }
  return columns
}
