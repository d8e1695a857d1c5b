import { createContext, use, useMemo } from 'react'
import type { Question } from '#shared/nouns/question'
import type { PartRef } from '#shared/nouns/references'
import type { Run } from '#shared/nouns/run'
import { useRuns } from '../api/library'
import type { Outputs, QuestionDetail, QuestionResult } from '../api/types'
import { type RestingQuestions, useRestingQuestions } from './conversation/resting-questions'
import { type Marks, useMarks } from './marking/use-marks'
import { type Clip, clipsOf } from './model/clips'
import { Lane } from './model/lane'
import { type PlacedEvidence, placeEvidence } from './model/passages'
import { type Rank, ranksOf } from './model/ranks'
import type { Strip } from './model/strip'
import { useStrip } from './use-strip'

export type AttachedRun = {
  position: number
  name: string
  input?: Run['config']['input']
  ranks: Rank[]
} & ({ lane: Lane } | { lane: null; whyNot: string })

/** A history as a question, if any, and the attached runs see it. The map, the conversation and the player share it. */
export interface Scene {
  dataset: number
  strip: Strip
  /** Empty unless the history is watched rather than read. */
  clips: Clip[]
  missing: Set<string>
  questionId: string | undefined
  evidence: PlacedEvidence
  /** Present when the evidence is the researcher's own to mark. */
  marks: Marks | undefined
  resting: RestingQuestions
  cutoffMs: number | undefined
  runs: AttachedRun[]
}

export interface Viewing {
  dataset: number
  historyId: string
  question?: Question
  marks?: QuestionDetail['marks']
  results?: QuestionDetail['results']
  runs?: number[]
  /** Where to open. A new object goes there again. */
  at?: PartRef
  /** The search that led here, whose words are marked. */
  search?: string
}

export const SceneContext = createContext<Scene | null>(null)

export function useScene(): Scene {
  const scene = use(SceneContext)
  if (!scene) throw new Error('This part belongs inside a HistoryPane.')
  return scene
}

export function useSceneOf(
  viewing: Viewing,
  { history, missingMedia }: Outputs['questions']['history'],
): Scene {
  const { dataset, question, results, runs: runIds = [] } = viewing
  const { id: questionId, evidence: published, cutoffMs } = question ?? {}
  const marks = useMarks(viewing)
  const resting = useRestingQuestions(dataset, history.id)
  const missing = useMemo(() => new Set(missingMedia), [missingMedia])
  const strip = useStrip(dataset, history, question, missing)
  const clips = useMemo(() => clipsOf(strip), [strip])
  const evidence = useMemo(() => {
    const own = marks?.isStale
      ? marks.pointers.map((pointer) => ({ ...pointer, likely: true }))
      : marks?.pointers
    return placeEvidence(strip, published ?? own ?? [])
  }, [strip, published, marks])
  const lanes = useMemo(
    () => (results ?? []).map((result) => laneOf(dataset, strip, result)),
    [dataset, strip, results],
  )
  // The list changes with every result of a live run, and this much of it does not.
  const [a, b] = useRuns(runIds)
  const [nameA, nameB, inputA, inputB] = [a?.name, b?.name, a?.config.input, b?.config.input]
  return useMemo(() => {
    const runs = lanes.map((lane, position) => ({
      ...lane,
      position,
      name: (position ? nameB : nameA) ?? '',
      input: position ? inputB : inputA,
    }))
    return { dataset, strip, clips, missing, questionId, evidence, marks, resting, cutoffMs, runs }
  }, [
    dataset,
    strip,
    clips,
    missing,
    questionId,
    evidence,
    marks,
    resting,
    cutoffMs,
    lanes,
    nameA,
    nameB,
    inputA,
    inputB,
  ])
}

function laneOf(dataset: number, strip: Strip, result: QuestionResult | null) {
  const none = (whyNot: string) => ({ lane: null, whyNot, ranks: [] })
  if (!result) return none('Not asked in this run')
  if (result.dataset !== dataset) return none('Asked over its own history, of another length')
  if (!result.prediction) return none('Not answered yet')
  // Its positions may now mean other turns.
  if (result.isStale) return none('The dataset has changed since it was asked')
  // A prompt may have been built, but there is no telling that a model ever had it.
  if (result.prediction.failure) return none('The request failed')
  if (!result.shown) return none('What it was shown is not known')
  const ranks = ranksOf(strip, result.shown.retrieved ?? [])
  if (result.shown.isSentUnknown)
    return { ...none('What it retrieved is known, but not what was sent'), ranks }
  return { lane: new Lane(strip, result.shown), ranks }
}
