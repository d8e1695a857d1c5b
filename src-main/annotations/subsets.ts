import { UserError } from '#shared/errors'
import type { Subset } from '#shared/nouns/dataset'
import type { DatasetIndex } from '../library/dataset-index'
import { fromJson } from '../storage/json'
import type { Workspace } from '../storage/workspace'

export type ListedSubset = Subset & {
  /** It came with the download, and cannot be changed. */
  isShipped: boolean
}

/** The download's own subsets, then the researcher's. */
export const listSubsets = (workspace: Workspace, index: DatasetIndex): ListedSubset[] => [
  ...index.subsets().map((subset) => ({ ...subset, isShipped: true })),
  ...workspace
    .sql<{ definition: string }>('SELECT definition FROM subsets WHERE dataset_id = ? ORDER BY name')
    .all(index.dataset.id)
    .map(({ definition }) => ({ ...fromJson<Subset>(definition), isShipped: false })),
]

export function saveSubset(workspace: Workspace, index: DatasetIndex, subset: Subset): void {
  // Queries ignore case, so two names that differ only in it would be one.
  if (listSubsets(workspace, index).some(({ name }) => name.toLowerCase() === subset.name.toLowerCase())) {
    throw new UserError('conflict', `There is already a subset "${subset.name}". Choose another name.`)
  }
  workspace
    .sql('INSERT INTO subsets VALUES (?, ?, ?)')
    .run(index.dataset.id, subset.name, JSON.stringify(subset))
  workspace.emit({ topic: 'annotations' })
}

export function removeSubset(workspace: Workspace, datasetId: number, name: string): void {
  workspace.sql('DELETE FROM subsets WHERE dataset_id = ? AND name = ?').run(datasetId, name)
  workspace.emit({ topic: 'annotations' })
}
