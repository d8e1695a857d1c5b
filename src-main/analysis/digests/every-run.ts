import { UserError } from '#shared/errors'
import { listSome } from '#shared/format'
import { onlyRetrieves } from '#shared/nouns/memory'
import { isProbe } from '#shared/nouns/probe'
import type { Run } from '#shared/nouns/run'
import { isMiss, isScored, type Outcome } from '#shared/nouns/verdict'
import { AMONG_RUNS, EVERY_RUN, pickedBy } from '#shared/query/by-results'
import { chosenValues } from '#shared/query/edit'
import { FacetColumn } from '../../filtering/columns'
import { type DatasetIndex, versionOf } from '../../library/dataset-index'
import { listRuns } from '../../records/run-store'
import type { Workspace } from '../../storage/workspace'
import { digestOf } from './digest'
import { type OutcomesByRow, outcomeAt } from './outcomes-by-row'

const MEANINGS = {
  asked: 'Every run asked it, as it stands today',
  missed: 'Two or more runs scored it, and all of them missed it',
}

/** Oldest first. A probe's questions were picked by another run's outcomes, and a run that only retrieves answers none. */
export const runsOnBoard = (workspace: Workspace, datasetId: number): Run[] =>
  listRuns(workspace).filter(
    (run) => run.datasetId === datasetId && !isProbe(run) && !onlyRetrieves(run.config),
  )

/** Those that a query names with `runs.among`, or else all. */
export function chosenRuns(workspace: Workspace, { dataset }: DatasetIndex, where: string): Run[] {
  const runs = runsOnBoard(workspace, dataset.id)
  const names = chosenValues(where, AMONG_RUNS)
  const stranger = names.find((name) => !runs.some((run) => run.name === name))
  if (stranger === undefined) return names.length ? runs.filter(({ name }) => names.includes(name)) : runs
  const known = runs.map(({ name }) => name).join(', ')
  throw new UserError(
    'not-found',
    `The board of ${dataset.name} has no run "${stranger}". ${known ? `Choose from: ${known}.` : 'Start one first.'}`,
  )
}

/** With a rerun of one run's misses among them, that run scores 0 on the questions that every run asked. */
export function warningsAboutCommon(workspace: Workspace, index: DatasetIndex, where: string): string[] {
  if (!chosenValues(where, EVERY_RUN).includes('asked')) return []
  const names = chosenRuns(workspace, index, where).flatMap((run) => (pickedBy(run) ? run.name : []))
  return names.length
    ? [
        `The questions that every run asked were picked by their results, for ${listSome(names)}. No score or rank on them says how good a model is: compare the other runs alone.`,
      ]
    : []
}

/** A question that has changed since is among a run's too, so that choosing the run leaves its score as it is. */
export function amongRunsColumn(workspace: Workspace, index: DatasetIndex): FacetColumn {
  const runs = runsOnBoard(workspace, index.dataset.id)
  // A run's list of questions is frozen, so its revisions make no difference.
  const version = JSON.stringify([
    versionOf(index.dataset),
    runs.map(({ name, createdAt }) => [name, createdAt]),
  ])
  return workspace.keep(`among runs ${index.dataset.id}`, version, () => {
    const named = runs.map((run) => ({ name: run.name, outcomes: digestOf(workspace, run, index).outcomes }))
    const askersAt = (row: number) =>
      named.filter(({ outcomes }) => outcomeAt(outcomes, row)).map(({ name }) => name)
    return new FacetColumn(index.entries.length, askersAt, { order: runs.map(({ name }) => name) })
  })
}

/** The outcomes of the runs that scored a question as it stands today. */
export const scoresAt = (runs: OutcomesByRow[], row: number): Outcome[] =>
  runs.map((outcomes) => (outcomes.current[row] && outcomeAt(outcomes, row)) || 'pending').filter(isScored)

const built = new WeakMap<DatasetIndex, { runs: OutcomesByRow[]; column: FacetColumn }>()

export function everyRunColumn(workspace: Workspace, index: DatasetIndex, where: string): FacetColumn {
  const runs = chosenRuns(workspace, index, where).map((run) => digestOf(workspace, run, index).outcomes)
  const last = built.get(index)
  if (last?.runs.length === runs.length && runs.every((outcomes, at) => outcomes === last.runs[at]))
    return last.column

  const valuesAt = (row: number) => {
    const scores = scoresAt(runs, row)
    // Asked, not scored: to drop the questions that a run failed on would flatter it.
    const isAsked = runs.length > 0 && runs.every(({ current }) => current[row])
    const isMissed = scores.length > 1 && scores.every(isMiss)
    return [...(isAsked ? ['asked'] : []), ...(isMissed ? ['missed'] : [])]
  }
  const column = new FacetColumn(index.entries.length, valuesAt, {
    labels: MEANINGS,
    order: Object.keys(MEANINGS),
  })
  built.set(index, { runs, column })
  return column
}
