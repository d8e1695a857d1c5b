import { isDeepStrictEqual } from 'node:util'
import { keysOf } from '#shared/collections'
import { NO_REVIEW, type Review, type ReviewPatch } from '#shared/nouns/review'
import { amongQuestions, fromJson } from '../storage/json'
import type { Workspace } from '../storage/workspace'
import { changeRun } from './run-store'

/** Of the given questions, or of all. */
export function readReviews(
  workspace: Workspace,
  runId: number,
  questionIds?: string[],
): Map<string, Review> {
  const { clause, parameters } = amongQuestions(questionIds)
  return new Map(
    workspace
      .sql<[string, string]>(`SELECT question_id, review FROM reviews WHERE run_id = ? ${clause}`)
      .raw()
      .all(runId, ...parameters)
      .map(([questionId, review]) => [questionId, fromJson<Review>(review)]),
  )
}

/** Gives the patches that undo it: one for each review that changed, with only the fields that did. */
export function patchReviews(workspace: Workspace, runId: number, patches: ReviewPatch[]): ReviewPatch[] {
  return changeRun(workspace, runId, () => {
    const reviews = readReviews(
      workspace,
      runId,
      patches.map(({ questionId }) => questionId),
    )
    return patches.flatMap(({ questionId, ...fields }) => {
      const before = reviews.get(questionId) ?? NO_REVIEW
      const after = { ...before, ...fields }
      const changed = keysOf(NO_REVIEW).filter((field) => !isDeepStrictEqual(before[field], after[field]))
      if (!changed.length) return []
      saveReview(workspace, runId, questionId, after)
      return { questionId, ...Object.fromEntries(changed.map((field) => [field, before[field]])) }
    })
  })
}

function saveReview(workspace: Workspace, runId: number, questionId: string, review: Review): void {
  workspace.sql('DELETE FROM reviews WHERE run_id = ? AND question_id = ?').run(runId, questionId)
  if (!isDeepStrictEqual(review, NO_REVIEW))
    workspace.sql('INSERT INTO reviews VALUES (?, ?, ?)').run(runId, questionId, JSON.stringify(review))
}
