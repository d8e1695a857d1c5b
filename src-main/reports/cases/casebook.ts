import { shuffled } from '#main/basics/random'
import { groupBy } from '#shared/collections'
import type { MediaPart } from '#shared/nouns/history'
import { CAUSES, isMiss } from '#shared/nouns/verdict'
import { agreementOf, answersOf, pairingOf } from '../../analysis/results/pairing'
import { isReviewed, type Result, scoredResult } from '../../analysis/results/results'
import type { View } from '../../analysis/views/view'
import type { MediaStore } from '../../media/media-store'
import type { Workspace } from '../../storage/workspace'
import type { ReportedRun } from '../reported-run'
import type { Case } from './case'
import { caseReader } from './read-case'

/** The questions that went wrong. Each is read only if there is room for it, since that takes its whole history. */
export interface Casebook {
  intro: string
  groups: CaseGroup[]
  maxCases: number | undefined
  hasReviewed: boolean
  read(id: string): Case
  media: { store: MediaStore; locate(part: MediaPart): string | null | undefined }
}

export interface CaseGroup {
  id: string
  meaning: string
  /** In the dataset's order. */
  questionIds: string[]
  /** The same, shuffled, since the first few in order would all be of one history. Those reviewed come first. */
  drawn: string[]
}

const UNANSWERED = { unanswered: 'No reply or no verdict, so not counted in accuracy.' }

const PAIR_GROUPS = {
  'only-a': 'A is right and B is not.',
  'only-b': 'B is right and A is not.',
  neither: 'Both runs missed.',
  unpaired: 'One run missed, and the other has no score.',
  different: 'The runs gave different answers, and there is no key.',
  ...UNANSWERED,
}

export function casebookOf(
  workspace: Workspace,
  { index, entries }: View,
  runs: ReportedRun[],
  tags: Map<string, string[]>,
  maxCases: number | undefined,
): Casebook {
  const resultsOf = (id: string) => runs.map(({ results }) => scoredResult(results, id))
  const members = groupBy(
    entries.map(({ question }) => question.id),
    (id) => groupOf(resultsOf(id)),
  )
  const wasReviewed = (id: string) => resultsOf(id).some((result) => result && isReviewed(result))
  const draw = (ids: string[]) => {
    const drawn = shuffled(ids, String)
    return [...drawn.filter(wasReviewed), ...drawn.filter((id) => !wasReviewed(id))]
  }
  const [a, b] = runs.map(({ summary }) => summary.name)
  const groups = Object.entries(b === undefined ? { ...CAUSES, ...UNANSWERED } : PAIR_GROUPS).flatMap(
    ([id, meaning]) => {
      const questionIds = members.get(id)
      return questionIds ? { id, meaning, questionIds, drawn: draw(questionIds) } : []
    },
  )
  const intro =
    b === undefined ? 'The misses, by cause.' : `The misses, by who was right. A is ${a}, and B is ${b}.`
  return {
    intro: groups.length ? intro : 'There is no miss among these questions.',
    groups,
    maxCases,
    hasReviewed: groups.some(({ questionIds }) => questionIds.some(wasReviewed)),
    read: caseReader(workspace, index, runs, tags),
    media: { store: workspace.media, locate: ({ path }) => index.locate(path) },
  }
}

function groupOf(results: (Result | undefined)[]): string | null {
  const [a, b] = results
  const outcomes = results.flatMap((result) => result?.outcome ?? [])
  if (outcomes.some(isMiss)) return results.length === 1 ? (a?.cause ?? null) : pairingOf(a, b)
  if (outcomes.includes('failed') || outcomes.includes('judge-failed')) return 'unanswered'
  return outcomes.includes('no-key') && agreementOf(answersOf(a, b)) === 'different' ? 'different' : null
}
