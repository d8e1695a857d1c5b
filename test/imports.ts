import { join } from 'node:path'
import { prepareImport } from '#main/exchange/import-path'
import type { DatasetIndex } from '#main/library/dataset-index'
import type { Workspace } from '#main/storage/workspace'
import type { ImportRequest } from '#shared/nouns/imported-run'
import { tempFolder } from './files'
import { resultsOf, workspaceWith } from './workspace'

interface Target {
  workspace: Workspace
  index: DatasetIndex
}

export const demoDataset = (benchmark: string, request = {}) =>
  workspaceWith(join(__dirname, '..', 'resources', 'demo', benchmark), request)

/** Imports result files, and gives the first run with the report on it. */
export function importPath({ workspace, index }: Target, path: string, request: Partial<ImportRequest> = {}) {
  const prepared = prepareImport(workspace, index, { path, ...request })
  if (prepared.kind !== 'results') throw new Error(`${path} is a bundle`)
  const [runId] = prepared.save()
  const { runs: reports, notes } = prepared.preview
  const results = resultsOf(workspace, runId)
  return {
    ...results,
    report: reports[0],
    reports,
    notes,
    outcomes: results.rows.map(({ outcome }) => outcome),
  }
}

export const importFiles = (
  target: Target,
  files: Record<string, unknown>,
  request?: Partial<ImportRequest>,
) => importPath(target, tempFolder(files), request)
