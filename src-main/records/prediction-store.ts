import type { Lettering } from '#shared/nouns/lettering'
import type { Prediction } from '#shared/nouns/prediction'
import type { Retrieved, Shown } from '#shared/nouns/shown'
import type { Verdict } from '#shared/nouns/verdict'
import { shortHash } from '../files/hash'
import { amongQuestions, fromJson, sharedJson, toJson } from '../storage/json'
import type { Workspace } from '../storage/workspace'
import { changeRun } from './run-store'

/** What a prediction was made for, to tell later whether the dataset has changed under it. */
export interface Provenance {
  questionId: string
  questionHash: string
  historyHash: string
  keyHash: string
  lettering: Lettering | null
}

/** Without `shown`, which is large and read only for one question at a time. */
export type StoredPrediction = Provenance & Omit<Prediction, 'shown'>

export interface StoredVerdict extends Verdict {
  questionId: string
  /** Null for the careful reader's. */
  judgingId: number | null
  keyHash: string
}

/** Saves a prediction together with the reader's verdict on it. It may replace a failure, but never a reply. */
export function savePrediction(
  workspace: Workspace,
  runId: number,
  prediction: Provenance & Prediction,
  verdict: Verdict | null,
): void {
  const shown = toJson(prediction.shown)
  const shownHash = shown && shortHash(shown)
  changeRun(workspace, runId, () => {
    if (shown) workspace.sql('INSERT OR IGNORE INTO shown VALUES (?, ?)').run(shownHash, shown)
    workspace
      .sql('DELETE FROM predictions WHERE run_id = ? AND question_id = ? AND reply IS NULL')
      .run(runId, prediction.questionId)
    workspace
      .sql(
        `INSERT INTO predictions VALUES (@runId, @questionId, @questionHash, @historyHash, @keyHash, @lettering, @reply,
           @failure, @reasoning, @isTruncated, @answer, @usage, @latencyMs, @shownHash, @coverage, @omittedParameters,
           @isCached, @createdAt)`,
      )
      .run({
        ...prediction,
        runId,
        shownHash,
        lettering: toJson(prediction.lettering),
        failure: toJson(prediction.failure),
        answer: toJson(prediction.answer),
        usage: toJson(prediction.usage),
        omittedParameters: toJson(prediction.omittedParameters),
        isTruncated: Number(prediction.isTruncated),
        isCached: Number(prediction.isCached),
        createdAt: new Date().toISOString(),
      })
    if (verdict)
      insertVerdict(workspace, runId, {
        ...verdict,
        questionId: prediction.questionId,
        keyHash: prediction.keyHash,
        judgingId: null,
      })
  })
}

export const saveVerdict = (workspace: Workspace, runId: number, verdict: StoredVerdict): void =>
  changeRun(workspace, runId, () => insertVerdict(workspace, runId, verdict))

function insertVerdict(
  workspace: Workspace,
  runId: number,
  { questionId, judgingId, keyHash, ...verdict }: StoredVerdict,
): void {
  workspace
    .sql(
      'INSERT INTO verdicts (run_id, question_id, judging_id, key_hash, verdict, created_at) VALUES (?, ?, ?, ?, ?, ?)',
    )
    .run(runId, questionId, judgingId, keyHash, JSON.stringify(verdict), new Date().toISOString())
}

/** Puts a prediction under a new key. Verdicts given under the old one are kept, and no longer count. */
export function rekeyPrediction(
  workspace: Workspace,
  runId: number,
  { questionId, keyHash, answer }: Pick<StoredPrediction, 'questionId' | 'keyHash' | 'answer'>,
  verdict: Verdict,
): void {
  changeRun(workspace, runId, () => {
    workspace
      .sql('UPDATE predictions SET key_hash = ?, answer = ? WHERE run_id = ? AND question_id = ?')
      .run(keyHash, toJson(answer), runId, questionId)
    insertVerdict(workspace, runId, { ...verdict, questionId, keyHash, judgingId: null })
  })
}

/** Rows are read as arrays, which takes half the time. */
type PredictionRow = [
  questionId: string,
  questionHash: string,
  historyHash: string,
  keyHash: string,
  lettering: string | null,
  reply: string | null,
  failure: string | null,
  reasoning: string | null,
  isTruncated: number,
  answer: string | null,
  usage: string | null,
  latencyMs: number | null,
  coverage: Prediction['coverage'],
  omittedParameters: string | null,
  isCached: number,
]

/** Of the given questions, or of all. */
export function readPredictions(
  workspace: Workspace,
  runId: number,
  questionIds?: string[],
): Map<string, StoredPrediction> {
  const { clause, parameters } = amongQuestions(questionIds)
  const rows = workspace
    .sql<PredictionRow>(
      `SELECT question_id, question_hash, history_hash, key_hash, lettering, reply, failure, reasoning, is_truncated,
         answer, usage, latency_ms, coverage, omitted_parameters, is_cached
       FROM predictions WHERE run_id = ? ${clause}`,
    )
    .raw()
    .all(runId, ...parameters)
  const shared = sharedJson()
  return new Map(rows.map((row) => [row[0], predictionOf(row, shared)]))
}

const predictionOf = (
  [
    questionId,
    questionHash,
    historyHash,
    keyHash,
    lettering,
    reply,
    failure,
    reasoning,
    isTruncated,
    answer,
    usage,
    latencyMs,
    coverage,
    omittedParameters,
    isCached,
  ]: PredictionRow,
  shared: typeof fromJson,
): StoredPrediction => ({
  questionId,
  questionHash,
  historyHash,
  keyHash,
  lettering: shared(lettering),
  reply,
  failure: fromJson(failure),
  reasoning,
  isTruncated: Boolean(isTruncated),
  answer: shared(answer),
  usage: fromJson(usage),
  latencyMs,
  coverage,
  omittedParameters: shared<string[]>(omittedParameters) ?? undefined,
  isCached: Boolean(isCached),
})

/** Of the given questions, or of all. Oldest first. */
export function readVerdicts(workspace: Workspace, runId: number, questionIds?: string[]): StoredVerdict[] {
  const { clause, parameters } = amongQuestions(questionIds)
  const shared = sharedJson()
  return workspace
    .sql<[string, number | null, string, string]>(
      `SELECT question_id, judging_id, key_hash, verdict FROM verdicts WHERE run_id = ? ${clause} ORDER BY id`,
    )
    .raw()
    .all(runId, ...parameters)
    .map(([questionId, judgingId, keyHash, verdict]) => ({
      questionId,
      judgingId,
      keyHash,
      ...shared<Verdict>(verdict),
    }))
}

export function readShown(workspace: Workspace, runId: number, questionId: string): Shown | null {
  const row = workspace
    .sql<{ body: string }>(
      'SELECT body FROM predictions JOIN shown ON hash = shown_hash WHERE run_id = ? AND question_id = ?',
    )
    .get(runId, questionId)
  return fromJson(row?.body ?? null)
}

/** What was retrieved, for each question whose memory says. */
export const readRankings = (workspace: Workspace, runId: number): Map<string, Retrieved[]> =>
  new Map(
    workspace
      .sql<[string, string]>(
        `SELECT question_id, body -> '$.retrieved' AS ranking FROM predictions JOIN shown ON hash = shown_hash
         WHERE run_id = ? AND ranking IS NOT NULL`,
      )
      .raw()
      .all(runId)
      .map(([questionId, ranking]) => [questionId, fromJson<Retrieved[]>(ranking)]),
  )
