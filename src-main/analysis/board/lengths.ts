import { groupBy, unique } from '#shared/collections'
import { isImported, UNKNOWN } from '#shared/nouns/imported-run'
import { describeSystem } from '#shared/nouns/memory'
import { modelLabel } from '#shared/nouns/model'
import type { Run } from '#shared/nouns/run'
import { AMONG_RUNS } from '#shared/query/by-results'
import { chosenValues } from '#shared/query/edit'
import { facetTerm, formatQuery } from '#shared/query/query'
import { isSameQuestion, siblingsOf } from '../../library/siblings'
import { experimentIdentity, scoringIdentity } from '../../records/experiment'
import type { Workspace } from '../../storage/workspace'
import { digestOf } from '../digests/digest'
import { chosenRuns, runsOnBoard } from '../digests/every-run'
import { loadResults, type RunResults, scoredResult } from '../results/results'
import { runEstimates } from '../scores/run-estimates'
import { type Standing, standingOf } from '../scores/standing'
import type { View } from '../views/view'

export interface LengthPoint extends Standing {
  run: { id: number; name: string; dataset: number }
  /** The query of its questions, on its own dataset. */
  where: string
  /** Of the headline. */
  headlineInterval: [number, number] | null
}

/** Runs that differ in nothing but the length of the histories, on the questions that all of them asked. */
interface LengthLine {
  label: string
  /** What its complete runs' scores are. */
  metric: string
  questions: number
  /** One for each length; null where there is no such run. */
  points: (LengthPoint | null)[]
}

export interface AcrossLengths {
  lengths: string[]
  lines: LengthLine[]
}

/** Null unless the workspace holds the dataset in more than one length. */
export async function acrossLengths(workspace: Workspace, view: View): Promise<AcrossLengths | null> {
  const siblings = siblingsOf(workspace, view.index)
  const lengths = unique(siblings.map(({ length }) => length.label))
  if (lengths.length < 2) return null
  const isWanted = wantedIn(workspace, view)
  const runs = siblings.flatMap(({ dataset, length }) =>
    runsOnBoard(workspace, dataset.id)
      .filter(isWanted)
      .map((run) => ({ run, length: length.label })),
  )
  const systems = [...groupBy(runs, ({ run }) => systemOf(run)).values()]
    .map((system) =>
      lengths.map((label) =>
        fullest(
          workspace,
          system.flatMap(({ run, length }) => (length === label ? [run] : [])),
        ),
      ),
    )
    .filter((chosen) => chosen.filter(Boolean).length > 1)
    .map((chosen) => chosen.map((run) => run && loadResults(workspace, run.id, 'if-room')))
  const lines = (await Promise.all(systems.map((chosen) => lineOf(view, chosen)))).filter(
    ({ questions }) => questions,
  )
  return { lengths, lines: lines.map((line) => toldApart(line, lines)) }
}

/** Where the view chooses runs: those, and their like at the other lengths. */
function wantedIn(workspace: Workspace, { index, where }: View): (run: Run) => boolean {
  if (!chosenValues(where, AMONG_RUNS).length) return () => true
  const chosen = chosenRuns(workspace, index, where)
  return (run) =>
    chosen.some((one) =>
      run.datasetId === one.datasetId ? run.id === one.id : systemOf(run) === systemOf(one),
    )
}

/** An import's files differ from length to length, so it is known by its model and memory, or stands alone. */
function systemOf(run: Run): string {
  const { id, config } = run
  const judging = scoringIdentity(run)
  if (!isImported(config)) return JSON.stringify([experimentIdentity({ config, questionIds: [] }), judging])
  const { model, memory, imported } = config
  return JSON.stringify(model.name === UNKNOWN ? id : [modelLabel(model), memory, imported.format, judging])
}

/** Of several runs at one length: a complete one, then the largest, then the latest. Never the best. */
function fullest(workspace: Workspace, runs: Run[]): Run | undefined {
  return runs
    .map((run) => ({ run, ...digestOf(workspace, run).entry.standing }))
    .sort(
      (a, b) => Number(b.isComplete) - Number(a.isComplete) || b.total - a.total || b.run.id - a.run.id,
    )[0]?.run
}

async function lineOf(view: View, chosen: (RunResults | undefined)[]): Promise<LengthLine> {
  const runs = chosen.filter((results) => results !== undefined)
  const ids = view.entries
    .filter((entry) =>
      runs.every(
        (results) =>
          scoredResult(results, entry.question.id)?.isStale === false &&
          isSameQuestion(entry, results.index.find(entry.question.id)),
      ),
    )
    .map(({ question }) => question.id)
  const points = await Promise.all(chosen.map((results) => (results ? pointOf(results, ids) : null)))
  const config = runs[0]?.run.config
  return {
    label: config ? describeSystem(config) : '',
    questions: ids.length,
    metric: unique(points.flatMap((point) => (point?.isComplete ? point.headline.label : []))).join(' or '),
    points,
  }
}

async function pointOf(results: RunResults, ids: string[]): Promise<LengthPoint> {
  const isWhole = ids.length === results.rows.length
  const rows = isWhole ? results.rows : ids.flatMap((id) => scoredResult(results, id) ?? [])
  const { id, name, datasetId } = results.run
  return {
    run: { id, name, dataset: datasetId },
    // The filter may mean other questions at another length, so they are named one by one.
    where: isWhole ? '' : formatQuery(facetTerm('id', ...ids)),
    ...standingOf(results, rows),
    headlineInterval: (await runEstimates(results, rows)).headline?.interval ?? null,
  }
}

/** Lines of one model and memory differ in some other setting, so each is named after its first run too. */
const toldApart = (line: LengthLine, lines: LengthLine[]): LengthLine =>
  lines.some((other) => other !== line && other.label === line.label)
    ? { ...line, label: `${line.label} (${line.points.find(Boolean)?.run.name})` }
    : line
