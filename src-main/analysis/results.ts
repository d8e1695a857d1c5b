import { groupBy, unique } from '#shared/collections'
import { coverageOf } from '#shared/nouns/exposure'
import { onlyRetrieves } from '#shared/nouns/memory'
import type { Amendment } from '#shared/nouns/overlay'
import type { Question } from '#shared/nouns/question'
import { NO_REVIEW, type Review } from '#shared/nouns/review'
import type { Run } from '#shared/nouns/run'
import type { Cause } from '#shared/nouns/verdict'
import { readEvidenceMarks } from '../annotations/evidence-marks'
import { type DatasetIndex, hasIndex, openIndex, versionOf } from '../library/dataset-index'
import { amendmentState, readOverlay } from '../review/overlay-store'
import { readReviews } from '../review/review-store'
import { isJudged } from '../runs/judge'
import {
  readPredictions,
  readShown,
  readVerdicts,
  type StoredPrediction,
  type StoredVerdict,
} from '../runs/prediction-store'
import { isSameAsking, rekeyPredictions } from '../runs/rekey'
import { getRun, listRuns, rolesOf } from '../runs/run-store'
import type { Workspace } from '../storage/workspace'
import { causeOf } from './causes'
import { type Decision, decide, decideUnderOverlay, type Overlaid } from './decision'
import { type Measured, measureRetrieval } from './retrieval'

/** Where one question of a run stands, by the published key. */
export interface Result extends Decision, Pick<Review, 'errorTags' | 'note'> {
  id: string
  /** False for a turn that was asked only to lead up to another. */
  isScored: boolean
  /** Null unless it is a miss. */
  cause: Cause | null
  prediction: StoredPrediction | null
  /** The question or its history has changed, or gone, since it was asked. */
  isStale: boolean
  /** Null unless the gold overlay amends the question. It changes no other field. */
  overlay: Overlaid | null
  /** Only in results `withOverlay`: the question that they were scored by. */
  correctedQuestion?: Question
}

export interface RunResults {
  run: Run
  index: DatasetIndex
  /** The scored ones, in the dataset's order. */
  rows: Result[]
  /** Lead-ins too. */
  byId: Map<string, Result>
  /** Works them out when they are first wanted. */
  measureRetrieval(): Measured
}

/** Leaves out the runs of a dataset that has lost its index. They come back when it is re-indexed. */
export function listReadableRuns(workspace: Workspace): Run[] {
  const runs = listRuns(workspace)
  const readable = unique(runs.map(({ datasetId }) => datasetId)).filter((id) => hasIndex(workspace, id))
  return runs.filter(({ datasetId }) => readable.includes(datasetId))
}

/** The one place where outcomes are decided. The run is given by name or id. */
export function loadResults(workspace: Workspace, key: string | number): RunResults {
  const run = getRun(workspace, key)
  const index = openIndex(workspace, run.datasetId)
  const version = [run.revision, versionOf(index.dataset)].join()
  return workspace.keep(`results ${run.id}`, version, () => readResults(workspace, run, index))
}

export function scoredResult(results: RunResults | undefined, questionId: string): Result | undefined {
  const result = results?.byId.get(questionId)
  return result?.isScored ? result : undefined
}

/** Whether resuming the run would ask, retrieve or judge anything for it, failures aside. */
export const awaitsWork = ({ run }: RunResults, { scorerOutcome, prediction }: Result): boolean =>
  scorerOutcome === 'pending' && !(prediction && onlyRetrieves(run.config))

function readResults(workspace: Workspace, run: Run, index: DatasetIndex): RunResults {
  const [predictions, verdicts] = workspace.read(
    () => [readPredictions(workspace, run.id), readVerdicts(workspace, run.id)] as const,
  )
  if (rekeyPredictions(workspace, run.id, index, predictions.values())) return loadResults(workspace, run.id)
  for (const [id, { pointers, isStale }] of readEvidenceMarks(workspace, index)) {
    const prediction = predictions.get(id)
    if (!prediction?.reply || isStale || prediction.coverage !== 'unknown') continue
    prediction.coverage = coverageOf(
      index.history(index.get(id).question.historyId),
      pointers,
      readShown(workspace, run.id, id),
    )
  }

  const verdictsById = groupBy(onlyRetrieves(run.config) ? [] : verdicts, ({ questionId }) => questionId)
  const reviews = readReviews(workspace, run.id)
  const amendments = readOverlay(workspace, run.datasetId)
  const place = (id: string) => index.rowOf(id) ?? index.entries.length
  const byId = new Map<string, Result>()
  for (const [id, role] of [...rolesOf(workspace, run.id)].sort(([a], [b]) => place(a) - place(b))) {
    if (role === 'other-shard') continue
    const result = resultOf(run, index, id, {
      prediction: predictions.get(id) ?? null,
      verdicts: verdictsById.get(id) ?? [],
      review: reviews.get(id) ?? NO_REVIEW,
      amendment: amendments.get(id),
    })
    // Parents come earlier in the dataset, so theirs are already known.
    byId.set(id, { ...result, isScored: role === 'scored', cause: causeOf({ run, index, byId }, result) })
  }
  let measured: Measured | undefined
  const results: RunResults = {
    run,
    index,
    byId,
    rows: [...byId.values()].filter(({ isScored }) => isScored),
    measureRetrieval: () => (measured ??= measureRetrieval(workspace, results)),
  }
  return results
}

type Decided = Omit<Result, 'isScored' | 'cause'>

/** All that the workspace holds on one question of a run. */
interface Records {
  prediction: StoredPrediction | null
  verdicts: StoredVerdict[]
  review: Review
  amendment: Amendment | undefined
}

function resultOf(
  run: Run,
  index: DatasetIndex,
  id: string,
  { prediction, verdicts, review, amendment }: Records,
): Decided {
  const entry = index.find(id)
  const judgingId = run.judgings.at(-1)?.id
  const hasReply = prediction !== null && prediction.reply !== null
  const isStale =
    !entry || (hasReply && !(isSameAsking(prediction, entry) && prediction.keyHash === entry.keyHash))
  const grounds = {
    prediction,
    judgingId,
    isJudged: (question: Question) =>
      judgingId !== undefined && !isStale && isJudged(index.benchmark.scoring.judge, question),
  }
  const isAmended = amendment && !isStale && amendmentState(index, amendment) !== 'stale'
  return {
    id,
    ...decide({
      ...grounds,
      entry,
      verdicts: verdicts.filter(({ keyHash }) => keyHash === prediction?.keyHash),
      override: review.override,
    }),
    prediction,
    isStale,
    errorTags: review.errorTags,
    note: review.note,
    overlay: isAmended
      ? decideUnderOverlay(amendment, { ...grounds, entry, verdicts, override: review.overlayOverride })
      : null,
  }
}
