import { freeName } from '#main/basics/free-name'
import { UserError } from '#shared/errors'
import { type ImportRequest, isImported } from '#shared/nouns/imported-run'
import { existingPath } from '../files/typed-path'
import type { DatasetIndex } from '../library/dataset-index'
import { listRuns, nameTaken } from '../records/run-store'
import type { Workspace } from '../storage/workspace'
import { type BundlePreview, type Imported, importBundles, previewBundles } from './import-bundles'
import { isBundle } from './read-bundles'
import { findRuns, surveyResults } from './results/find-runs'
import { type ImportReport, reportOn } from './results/import-report'
import { type PlannedImport, planImport } from './results/plan-import'
import { saveImport } from './results/save-import'

interface Preview<Preview, Saved> {
  preview: Preview
  save(): Saved
}

/** What importing a path would do. Nothing changes until `save` is called. */
export type PreparedImport =
  | ({ kind: 'bundles' } & Preview<BundlePreview, Imported>)
  | ({ kind: 'results' } & Preview<{ runs: ImportReport[]; notes: string[] }, number[]>)

export function prepareImport(
  workspace: Workspace,
  index: DatasetIndex,
  request: ImportRequest,
): PreparedImport {
  const { path: typed, name, ...forResults } = request
  const path = existingPath(typed)
  const files = surveyResults(path)
  if (files.some(isBundle)) {
    if (Object.values(forResults).some((value) => value !== undefined))
      throw new UserError('usage', `${path} is a bundle, which has its own settings. Give only a name.`)
    return {
      kind: 'bundles',
      preview: previewBundles(index, path),
      save: () => importBundles(workspace, index, path, name),
    }
  }

  const refusals: UserError[] = []
  const planned = findRuns(path, files, index.benchmark, request).flatMap((found) => {
    try {
      return planImport(workspace, index, found, request)
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      refusals.push(error)
      return []
    }
  })
  if (planned.length === 0) throw refusals[0]
  const plans = withFreeNames(workspace, planned, name)
  const notes = [
    ...refusals.map(({ message }) => `Not imported: ${message}`),
    ...files.flatMap(({ fault }) => (fault ? `Not read: ${fault}` : [])),
    ...plans.flatMap((plan) => sameAsEarlier(workspace, index, plan)),
  ]
  return {
    kind: 'results',
    preview: { runs: plans.map((plan) => reportOn(plan, index)), notes },
    save: () => workspace.write(() => plans.map((plan) => saveImport(workspace, index, plan))),
  }
}

function withFreeNames(
  workspace: Workspace,
  plans: PlannedImport[],
  wanted: string | undefined,
): PlannedImport[] {
  const taken = listRuns(workspace).map(({ name }) => name)
  if (wanted && plans.length === 1 && taken.includes(wanted)) throw nameTaken(wanted)
  return plans.map((plan) => {
    const name = freeName(!wanted ? plan.name : plans.length > 1 ? `${wanted}-${plan.name}` : wanted, taken)
    taken.push(name)
    return { ...plan, name }
  })
}

function sameAsEarlier(workspace: Workspace, { dataset }: DatasetIndex, plan: PlannedImport): string[] {
  const earlier = listRuns(workspace).find(
    ({ datasetId, config }) =>
      datasetId === dataset.id &&
      isImported(config) &&
      config.imported.digest === plan.config.imported.digest,
  )
  return earlier ? [`The run "${earlier.name}" has the same replies as "${plan.name}".`] : []
}
