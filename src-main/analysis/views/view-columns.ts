import { groupBy, keysOf } from '#shared/collections'
import { AUDIT_FACET } from '#shared/nouns/finding'
import type { Run } from '#shared/nouns/run'
import { AMONG_RUNS, EVERY_RUN } from '#shared/query/by-results'
import { runFacetPrefix } from '#shared/query/query'
import { auditColumn } from '../../audit/audit'
import type { Columns } from '../../filtering/columns'
import { questionColumns } from '../../filtering/question-columns'
import type { DatasetIndex } from '../../library/dataset-index'
import { listRuns } from '../../records/run-store'
import type { Workspace } from '../../storage/workspace'
import { digestOf } from '../digests/digest'
import { amongRunsColumn, everyRunColumn } from '../digests/every-run'
import { outcomeColumn } from '../digests/outcomes-by-row'
import { loadTrials } from '../probes/trials'
import type { AttachedResults } from '../results/attach'
import { loadResults, type RunResults } from '../results/results'
import { pairColumns } from './pair-columns'
import { probeColumns } from './probe-columns'
import { LISTED_RUN_FACETS, RUN_FACETS, RUN_NUMBERS, runColumn, runNumbers } from './run-facets'

/**
 * A dataset's columns with those of its runs. The attached ones are `run`, or `a` and `b`; any run also goes by
 * its name. `listsOtherRuns` lists the outcomes of them all.
 */
export function viewColumns(
  workspace: Workspace,
  index: DatasetIndex,
  attached: AttachedResults[],
  { where, listsOtherRuns }: { where: string; listsOtherRuns: boolean },
): Columns {
  const own = questionColumns(workspace, index)
  const columns: Columns = {
    ...own,
    facets: new Map(),
    unlisted: new Map(own.unlisted).set(AUDIT_FACET, () => auditColumn(workspace, index)),
    numbers: new Map(own.numbers),
  }
  columns.unlisted
    .set(AMONG_RUNS, () => amongRunsColumn(workspace, index))
    .set(EVERY_RUN, () => everyRunColumn(workspace, index, where))
  const offer = (prefix: string, load: () => RunResults) => {
    for (const facet of keysOf(RUN_FACETS))
      columns.unlisted.set(`${prefix}.${facet}`, () => runColumn(load(), index, facet))
    for (const [name, of] of Object.entries(RUN_NUMBERS))
      columns.numbers.set(`${prefix}.${name}`, () => runNumbers(load(), index, of))
  }

  const [a, b] = attached
  if (a && b) {
    const { diff, answers, unpaired } = pairColumns(a, b)
    columns.facets.set('diff', diff).set('answers', answers)
    columns.unlisted.set('unpaired', unpaired)
  }
  attached.forEach((results, position) => {
    const prefix = b ? 'ab'.charAt(position) : 'run'
    offer(prefix, () => results)
    for (const facet of LISTED_RUN_FACETS)
      columns.facets.set(`${prefix}.${facet}`, runColumn(results, index, facet))
    for (const [probe, column] of probeColumns(results, index, loadTrials(workspace, results)))
      columns.facets.set(`${prefix}.${probe}`, column)
  })
  for (const [name, column] of own.facets) columns.facets.set(name, column)

  const resultsOf = (run: Run) => attached.find((one) => one.run.id === run.id)
  const runs = listRuns(workspace).filter((run) => run.datasetId === index.dataset.id || resultsOf(run))
  for (const [prefix, alike] of groupBy(runs, ({ name }) => runFacetPrefix(name))) {
    // "my run" and "my-run" are both written my-run. A guess between such runs would count the wrong one.
    const run = alike.length === 1 ? alike[0] : alike.find(({ name }) => name === prefix)
    if (!run || columns.unlisted.has(`${prefix}.outcome`)) continue
    const results = resultsOf(run)
    offer(prefix, () => results ?? loadResults(workspace, run.id))
    if (results) continue
    const outcomes = () => outcomeColumn(digestOf(workspace, run, index).outcomes)
    columns.unlisted.set(`${prefix}.outcome`, outcomes)
    if (listsOtherRuns && !run.config.probe) columns.facets.set(`${prefix}.outcome`, outcomes())
  }
  return columns
}
