import type { Run } from '#shared/nouns/run'
import { countOf, intersection, maskOf, union } from '../../filtering/mask'
import type { Workspace } from '../../storage/workspace'
import { digestOf } from '../digests/digest'
import { DigestStore } from '../digests/digest-store'
import { type Entry, entryOf } from '../digests/entry'
import { chosenRuns, runsOnBoard } from '../digests/every-run'
import { type OutcomesByRow, outcomeAt } from '../digests/outcomes-by-row'
import { loadResults } from '../results/results'
import { runEstimates } from '../scores/run-estimates'
import type { Estimate } from '../statistics/bootstrap'
import { resultsIn, type View } from '../views/view'

// Only a run that the view cuts is read, and then let go, so that a board never holds all of its runs at once.

export interface Entrant extends Entry {
  run: Run
  /** Of the whole run. */
  outcomes: OutcomesByRow
}

export const entrantsOf = (workspace: Workspace, view: View): Entrant[] =>
  chosenRuns(workspace, view.index, view.where).map((run) => {
    const { entry, outcomes } = digestOf(workspace, run, view.index)
    if (holdsAll(view, outcomes)) return { run, outcomes, ...entry }
    const results = loadResults(workspace, run.id, 'if-room')
    return { run, outcomes, ...entryOf(workspace, results, resultsIn(view, results)) }
  })

/** How many questions of the view any of them scores. */
export function countOfAny({ where, filter }: View, entrants: Entrant[]): number {
  if (!entrants.length) return 0
  const inAny = union(entrants.map(({ outcomes }) => scoredRows(outcomes)))
  const departed = new Set(where.trim() ? [] : entrants.flatMap(({ outcomes }) => outcomes.departed))
  return countOf(intersection([inAny, filter.mask])) + departed.size
}

const scoredRows = (outcomes: OutcomesByRow) =>
  maskOf(outcomes.codes.length, (row) => outcomeAt(outcomes, row) !== undefined)

/** Whether `resultsIn` would give every result of the run. */
function holdsAll({ where, filter }: View, outcomes: OutcomesByRow): boolean {
  if (!where.trim()) return true
  const scored = scoredRows(outcomes)
  return !outcomes.departed.length && countOf(intersection([scored, filter.mask])) === countOf(scored)
}

const estimates = new DigestStore<{ headline: Estimate | null }>('estimate')

/** Each run's headline with its interval, by the run's id. Apart from the board, since resampling takes its time. */
export async function boardEstimates(
  workspace: Workspace,
  view: View,
): Promise<Record<number, Estimate | null>> {
  const byRun: Record<number, Estimate | null> = {}
  const chosen = chosenRuns(workspace, view.index, view.where).map(({ id }) => id)
  // Looked up anew each time, since a run may be removed while another is resampled.
  const next = () =>
    runsOnBoard(workspace, view.index.dataset.id).find(({ id }) => chosen.includes(id) && !(id in byRun))
  for (let run = next(); run; run = next()) byRun[run.id] = await estimateIn(workspace, view, run)
  return byRun
}

async function estimateIn(workspace: Workspace, view: View, run: Run): Promise<Estimate | null> {
  const { index } = view
  const isWhole = holdsAll(view, digestOf(workspace, run, index).outcomes)
  const found = isWhole && estimates.find(workspace, { run, index })
  if (found) return found.headline
  const results = loadResults(workspace, run.id, 'if-room')
  const { headline } = await runEstimates(results, isWhole ? results.rows : resultsIn(view, results))
  if (isWhole) estimates.save(workspace, results, { headline })
  return headline
}
