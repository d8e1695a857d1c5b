import { groupBy, unique } from '#shared/collections'
import { listSome, plural } from '#shared/format'
import { describeModel } from '#shared/nouns/memory'
import { AMONG_RUNS, ASKED_BY_EVERY_RUN, EVERY_RUN, pickedBy, picksByResults } from '#shared/query/by-results'
import { narrowQuery, withFacet } from '#shared/query/edit'
import { facetTerm } from '#shared/query/query'
import { getRun, listRuns } from '../../records/run-store'
import type { Workspace } from '../../storage/workspace'
import { runsOnBoard, scoresAt, warningsAboutCommon } from '../digests/every-run'
import { judgeOf } from '../scores/settings'
import type { Standing } from '../scores/standing'
import { selectView, type View } from '../views/view'
import { type Mismatch, mismatchesAmong } from './conditions'
import { countOfAny, type Entrant, entrantsOf } from './entrants'

export interface BoardRequest {
  dataset: string | number
  where?: string
  /** The runs to compare, by name or id. By default all are. */
  runs?: (string | number)[]
  /** Restricts every run to the questions that all of them asked. */
  common?: boolean
}

export interface BoardRow extends Standing {
  id: number
  name: string
  model: string
  memory: string
  input: string
  /** Equal scores share one. Null for a run that is incomplete or unscored, or has none to be ranked against. */
  rank: number | null
  /** Of the whole run, whatever the filter. Null unless all of it is known and was spent by this run. */
  costUsd: number | null
}

/** Complete runs whose scores mean the same: of the same questions, by the same metric and the same judge. */
export interface Ranking {
  questions: number
  judge: string | null
  /** Best first. */
  rows: BoardRow[]
  mismatches: Mismatch[]
}

export interface Board {
  dataset: string
  /** The query of the questions that it is on, with `runs` and `common` spelled out. */
  where: string
  /** All that it could compare, oldest first. */
  runs: { id: number; name: string; isChosen: boolean }[]
  /** How many questions that match the filter were asked by every run, and how many by any. */
  questions: { common: number; any: number }
  rankings: Ranking[]
  /** What sets the rankings apart, where there are several. */
  dividedBy: ('questions' | 'judge' | 'metric')[]
  /** Incomplete or unscored, oldest first. */
  unranked: BoardRow[]
  missedByAll: { where: string; questions: { id: string; text: string; type: string; runs: number }[] }
  warnings: string[]
}

/** The whole request goes into the query, so that any screen, command or report can take up the same questions. */
export function boardView(
  workspace: Workspace,
  { dataset, where = '', runs = [], common }: BoardRequest,
): View {
  const names = unique(runs.map((key) => getRun(workspace, key).name))
  const among = names.length ? withFacet(where, AMONG_RUNS, names) : where
  return selectView(workspace, { dataset, where: common ? narrowQuery(among, [ASKED_BY_EVERY_RUN]) : among })
}

export function boardOf(workspace: Workspace, view: View): Board {
  const entrants = entrantsOf(workspace, view)
  const outcomes = entrants.map((entrant) => entrant.outcomes)
  const present = entrants.filter(({ standing }) => standing.total)
  const rankable = present.filter(({ standing }) => standing.headline.value !== null)
  const groups = [...groupBy(rankable, (entrant) => JSON.stringify(meaningOf(entrant))).values()]
  const meanings = groups.flatMap((group) => group.slice(0, 1).map(meaningOf))
  const typeLabels = new Map(Object.entries(view.index.benchmark.about.facetLabels?.type ?? {}))
  const holdsForEvery = (value: string) =>
    view.filter.groupsOf(EVERY_RUN).find((group) => group.value === value)?.rows ?? []

  return {
    dataset: view.index.dataset.name,
    where: view.where,
    runs: runsOnBoard(workspace, view.index.dataset.id).map(({ id, name }) => ({
      id,
      name,
      isChosen: entrants.some(({ run }) => run.id === id),
    })),
    questions: {
      common: holdsForEvery('asked').length,
      any: countOfAny(view, present),
    },
    rankings: groups
      .map((group) => rank(view, group))
      .sort((a, b) => b.questions - a.questions || b.rows.length - a.rows.length),
    dividedBy: (['questions', 'judge', 'metric'] as const).filter(
      (aspect) => unique(meanings.map((meaning) => meaning[aspect])).length > 1,
    ),
    unranked: present.filter((entrant) => !rankable.includes(entrant)).map(rowOf),
    missedByAll: {
      where: narrowQuery(view.where, [facetTerm(EVERY_RUN, 'missed')]),
      questions: holdsForEvery('missed').flatMap((row) => {
        const question = view.index.entries[row]?.question
        if (!question) return []
        const { id, text, facets } = question
        return {
          id,
          text,
          type: typeLabels.get(facets.type) ?? facets.type,
          runs: scoresAt(outcomes, row).length,
        }
      }),
    },
    warnings: warningsAbout(workspace, view, entrants),
  }
}

/** What must be equal for two scores to be ranked. */
const meaningOf = ({ run, questionsHash, standing }: Entrant) => ({
  questions: questionsHash,
  judge: judgeOf(run),
  metric: standing.headline.basis,
})

function rank({ index }: View, group: Entrant[]): Ranking {
  const scoreOf = ({ headline }: Standing) => Number(headline.value?.toFixed(12))
  const rows = group.map(rowOf).sort((a, b) => scoreOf(b) - scoreOf(a))
  const placeOf = (row: BoardRow) => 1 + rows.findIndex((other) => scoreOf(other) === scoreOf(row))
  return {
    questions: rows[0]?.total ?? 0,
    judge: group[0] ? judgeOf(group[0].run) : null,
    rows: rows.length > 1 ? rows.map((row) => ({ ...row, rank: placeOf(row) })) : rows,
    mismatches: mismatchesAmong(group.map(({ run }) => ({ run, index }))),
  }
}

function rowOf({ run, standing, costUsd }: Entrant): BoardRow {
  const { id, name, config } = run
  return {
    id,
    name,
    model: describeModel(config),
    memory: config.memory,
    input: config.input,
    rank: null,
    costUsd,
    ...standing,
  }
}

function warningsAbout(workspace: Workspace, view: View, entrants: Entrant[]): string[] {
  const { id } = view.index.dataset
  const offBoard =
    listRuns(workspace).filter((run) => run.datasetId === id).length - runsOnBoard(workspace, id).length
  const absent = entrants.filter(({ standing }) => !standing.total).map(({ run }) => run.name)
  const picked = entrants.filter(({ run }) => pickedBy(run)).map(({ run }) => run.name)
  const stale = entrants.filter(({ hasStale }) => hasStale).map(({ run }) => run.name)
  return [
    ...view.filter.warnings,
    ...warningsAboutCommon(workspace, view.index, view.where),
    picksByResults(view.where) &&
      'This filter picks questions by their results, so the ranks say nothing of how good a model is.',
    picked.length > 0 &&
      `Run on questions that were picked by their results, and so no score of a model: ${listSome(picked)}.`,
    stale.length > 0 &&
      `Asked on another release, with questions or histories that have changed since: ${listSome(stale)}.`,
    absent.length > 0 && `Not shown, having none of these questions: ${listSome(absent)}.`,
    offBoard > 0 &&
      `Not shown: ${plural(offBoard, 'run')} made to probe or only to retrieve, and so without a score to rank.`,
  ].filter((warning) => typeof warning === 'string')
}
