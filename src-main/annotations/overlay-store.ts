import type { Amendment, AmendmentState } from '#shared/nouns/overlay'
import type { DatasetIndex } from '../library/dataset-index'
import { fromJson } from '../storage/json'
import { reviseRunsOn } from '../storage/revision'
import type { Workspace } from '../storage/workspace'

/** A dataset's gold overlay by question, with the entries that no longer apply. */
export const readOverlay = (workspace: Workspace, datasetId: number): Map<string, Amendment> =>
  new Map(
    workspace
      .sql<[string, string]>('SELECT question_id, amendment FROM gold_overlay WHERE dataset_id = ?')
      .raw()
      .all(datasetId)
      .map(([questionId, amendment]) => [questionId, fromJson<Amendment>(amendment)]),
  )

export function amendmentState(index: DatasetIndex, amendment: Amendment): AmendmentState {
  const entry = index.find(amendment.questionId)
  if (entry?.questionHash !== amendment.questionHash || entry.keyHash !== amendment.keyHash) return 'stale'
  return amendment.gold ? 'corrected' : 'excluded'
}

export interface OverlayChange {
  questionId: string
  /** Null takes the question out of the overlay. */
  amendment: Amendment | null
}

/** Gives the changes that undo it. */
export function changeOverlay(
  workspace: Workspace,
  datasetId: number,
  changes: OverlayChange[],
): OverlayChange[] {
  const undo = workspace.write(() => {
    const before = readOverlay(workspace, datasetId)
    for (const { questionId, amendment } of changes) {
      workspace
        .sql('DELETE FROM gold_overlay WHERE dataset_id = ? AND question_id = ?')
        .run(datasetId, questionId)
      if (amendment)
        workspace
          .sql('INSERT INTO gold_overlay VALUES (?, ?, ?)')
          .run(datasetId, questionId, JSON.stringify(amendment))
    }
    // Every run's results hold where they stand under the overlay.
    reviseRunsOn(workspace, datasetId)
    return changes.map(({ questionId }) => ({ questionId, amendment: before.get(questionId) ?? null }))
  })
  workspace.emit({ topic: 'annotations' })
  return undo
}
