import { UserError } from '#shared/errors'
import { type EvidencePointer, evidenceTurns } from '#shared/nouns/evidence'
import type { Question } from '#shared/nouns/question'
import type { DatasetIndex } from '../library/dataset-index'
import { amongQuestions, fromJson } from '../storage/json'
import { reviseRunsOn } from '../storage/revision'
import type { Workspace } from '../storage/workspace'

/** Evidence that the researcher pointed out, for a question whose benchmark publishes none. */
export interface EvidenceMarks {
  pointers: EvidencePointer[]
  /** The question or its history has changed since, so they may point at the wrong place and are not used. */
  isStale: boolean
}

/** Of the given questions, or of all. */
export function readEvidenceMarks(
  workspace: Workspace,
  index: DatasetIndex,
  questionIds?: string[],
): Map<string, EvidenceMarks> {
  const { clause, parameters } = amongQuestions(questionIds)
  const rows = workspace
    .sql<{ id: string; questionHash: string; historyHash: string; pointers: string }>(
      `SELECT question_id AS id, question_hash AS questionHash, history_hash AS historyHash, pointers
       FROM evidence_marks WHERE dataset_id = ? ${clause}`,
    )
    .all(index.dataset.id, ...parameters)
  return new Map(
    rows.map(({ id, questionHash, historyHash, pointers }) => {
      const entry = index.find(id)
      return [
        id,
        {
          pointers: fromJson(pointers),
          isStale: entry?.questionHash !== questionHash || entry.historyHash !== historyHash,
        },
      ]
    }),
  )
}

/** Replaces a question's marks; none removes them. `isStale` is for an undo, which must not make old marks count. */
export function saveEvidenceMarks(
  workspace: Workspace,
  index: DatasetIndex,
  questionId: string,
  pointers: EvidencePointer[],
  isStale = false,
): void {
  const { question, questionHash, historyHash } = index.get(questionId)
  if (question.evidence)
    throw new UserError(
      'usage',
      `The benchmark publishes the evidence of ${questionId}, which marks do not replace.`,
    )
  const history = index.history(question.historyId)
  if (!isStale && pointers.some((pointer) => !evidenceTurns(history, [pointer]).length)) {
    throw new UserError(
      'usage',
      `A mark lies outside the history of ${questionId}. Mark a turn or a span of time within it.`,
    )
  }
  workspace.write(() => {
    workspace
      .sql('UPDATE datasets SET annotation_revision = annotation_revision + 1 WHERE id = ?')
      .run(index.dataset.id)
    workspace
      .sql('DELETE FROM evidence_marks WHERE dataset_id = ? AND question_id = ?')
      .run(index.dataset.id, questionId)
    if (pointers.length) {
      workspace
        .sql('INSERT INTO evidence_marks VALUES (?, ?, ?, ?, ?)')
        .run(index.dataset.id, questionId, questionHash, isStale ? '' : historyHash, JSON.stringify(pointers))
    }
    // The causes of misses follow the marks.
    reviseRunsOn(workspace, index.dataset.id)
  })
  workspace.emit({ topic: 'annotations' })
}

/** The benchmark's, or else the researcher's. Empty when neither is known. */
export function evidenceOf({ id, evidence }: Question, marks: Map<string, EvidenceMarks>): EvidencePointer[] {
  const own = marks.get(id)
  return evidence ?? (own && !own.isStale ? own.pointers : [])
}

/** The marks that count, by question: those that are not stale, where the benchmark still publishes no evidence. */
export const markedEvidence = (workspace: Workspace, index: DatasetIndex): Map<string, EvidencePointer[]> =>
  new Map(
    [...readEvidenceMarks(workspace, index)]
      .filter(([id, { isStale }]) => !isStale && !index.get(id).question.evidence)
      .map(([id, { pointers }]) => [id, pointers]),
  )
