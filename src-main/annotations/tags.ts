import { amongQuestions } from '../storage/json'
import type { Workspace } from '../storage/workspace'

export interface Tagging {
  questionId: string
  tag: string
}

/** Of the given questions, or of all. */
export function readTags(workspace: Workspace, datasetId: number, questionIds?: string[]): Tagging[] {
  const { clause, parameters } = amongQuestions(questionIds)
  return workspace
    .sql<Tagging>(
      `SELECT question_id AS questionId, tag FROM tags WHERE dataset_id = ? ${clause} ORDER BY tag, question_id`,
    )
    .all(datasetId, ...parameters)
}

/** Gives the questions that it changed, which are all that an undo may touch. */
export function setTag(
  workspace: Workspace,
  datasetId: number,
  questionIds: string[],
  tag: string,
  isOn: boolean,
): string[] {
  const change = workspace.sql(
    isOn
      ? 'INSERT OR IGNORE INTO tags VALUES (?, ?, ?)'
      : 'DELETE FROM tags WHERE dataset_id = ? AND question_id = ? AND tag = ?',
  )
  const changed = workspace.write(() => questionIds.filter((id) => change.run(datasetId, id, tag).changes))
  workspace.emit({ topic: 'annotations' })
  return changed
}
