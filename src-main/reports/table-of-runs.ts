import { groupBy, unique } from '#shared/collections'
import { commandLine } from '#shared/command-line'
import { plural } from '#shared/format'
import type { RunTableFormat } from '#shared/nouns/report'
import { PICKED_BY_RESULTS, picksByResults } from '#shared/query/by-results'
import { warningsOf } from '#shared/run-warnings'
import { viewOfRuns } from '../analysis/views/view'
import { SYSTEM_SHELL } from '../installation/system-shell'
import { isDemo } from '../library/is-demo'
import type { Workspace } from '../storage/workspace'
import { provenanceOf } from './provenance'
import type { Report } from './report'
import { reportedRun } from './reported-run'
import { runRow } from './rows'
import { paperTables } from './sections/benchmark-tables'
import { reproductionSection } from './sections/reproduction'
import { scoresTable } from './sections/scores'

export interface RunTableRequest {
  /** By name or id, in the order of their lines. */
  runs: (string | number)[]
  where?: string
  format: RunTableFormat
}

/** Any number of runs, on any datasets: one table of them all, then each paper's tables. */
export async function tableOfRuns(
  workspace: Workspace,
  { where, format, ...request }: RunTableRequest,
): Promise<Report> {
  const runs = await Promise.all(
    unique(request.runs)
      .map((key) => viewOfRuns(workspace, [key], where))
      .flatMap((view) => view.runs.map((results) => reportedRun(workspace, view, results))),
  )
  const byDataset = [...groupBy(runs, ({ results }) => results.index)]
  const names = byDataset.map(
    ([{ dataset }]) => `${dataset.name}${isDemo(dataset.source) ? ' (synthetic)' : ''}`,
  )
  const command = commandLine(
    SYSTEM_SHELL,
    'table',
    runs.map(({ summary }) => summary.name),
    [
      ['where', where?.trim() || undefined],
      ['out', `runs.${format}`],
    ],
  )
  const provenance = runs.map((run) => provenanceOf(run, command))
  return {
    kind: 'Table of runs',
    title: plural(runs.length, 'run'),
    scope: `On ${names.join(', ')}${where?.trim() ? `: the questions that match ${where.trim()}` : ''}.`,
    warnings: unique([
      ...(picksByResults(where ?? '') ? [PICKED_BY_RESULTS] : []),
      ...warningsOf(runs.map(({ summary }) => summary)),
    ]),
    sections: [
      { title: 'All runs', blocks: [scoresTable(runs)] },
      ...byDataset.map(([{ dataset, benchmark }, own]) => ({
        title: dataset.name,
        blocks: paperTables(benchmark, own),
      })),
    ].filter(({ blocks }) => blocks.length),
    cases: null,
    reproduction: reproductionSection(provenance),
    provenance,
    rows: () => runs.map((run) => [runRow(run)]),
  }
}
