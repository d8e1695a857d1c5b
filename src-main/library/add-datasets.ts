import { existsSync } from 'node:fs'
import { z } from 'zod'
import { freeName } from '#main/basics/free-name'
import { UserError } from '#shared/errors'
import type { Source } from '#shared/nouns/dataset'
import { benchmarkById } from '../benchmarks/registry'
import { existingPath } from '../files/typed-path'
import type { Workspace } from '../storage/workspace'
import { listDatasets, type StoredDataset } from './datasets'
import { inWorker } from './in-worker'
import { type AddOptions, indexDataset } from './index-dataset'
import { indexPath } from './index-files'
import { INDEX_VERSION } from './index-schema'
import type { Indexed } from './peeks'

const filled = z.string().trim().min(1)

export const addRequest = z.object({
  path: filled,
  name: filled.optional(),
  benchmark: filled.optional(),
  mediaDir: filled.optional(),
  answersFile: filled.optional(),
})
export type AddRequest = z.infer<typeof addRequest>

export interface Added {
  datasets: StoredDataset[]
  /** Datasets that were found but could not be indexed. Each message names the file and the remedy. */
  failures: string[]
  /** Other files in the folder that could not be read, and what to do about missing media. */
  warnings: string[]
}

/** Indexes every dataset at or below a path. One that is already there is re-indexed if its files changed. */
export async function addDatasets(
  workspace: Workspace,
  request: AddRequest,
  options: AddOptions = {},
): Promise<Added> {
  const mediaDir = request.mediaDir && existingPath(request.mediaDir)
  const answersFile = request.answersFile && existingPath(request.answersFile)
  const path = existingPath(request.path)
  const { sources, unreadable } = await inWorker(
    'detect',
    { path, benchmark: request.benchmark, indexed: indexedFiles(workspace) },
    { signal: options.signal },
  )
  if (answersFile && !sources.some((source) => benchmarkById(source.benchmark).takesAnswersFile)) {
    throw new UserError(
      'usage',
      `The benchmark in ${path} comes with its answers, so it takes no answers file.`,
    )
  }

  const isMixed = sources.some(({ benchmark }) => benchmark !== sources[0]?.benchmark)
  const added: Added = { datasets: [], failures: [], warnings: unreadable }
  for (const found of sources) {
    try {
      const name =
        request.name && sources.length > 1
          ? [request.name, ...(isMixed ? [found.benchmark] : []), found.variant ?? []].flat().join('-')
          : request.name
      const { earlier, ...naming } = placeOf(listDatasets(workspace), found, name, added.datasets)
      const source: Source = {
        ...found,
        mediaDir: mediaDir ?? earlier?.source.mediaDir ?? found.mediaDir,
        answersFile: answersFile ?? earlier?.source.answersFile,
      }
      const isSameKey = earlier?.source.answersFile === source.answersFile
      const { dataset, warnings } = await indexDataset(
        workspace,
        { ...naming, source, earlier, isSameKey },
        options,
      )
      added.datasets.push(dataset)
      added.warnings.push(...warnings)
    } catch (error) {
      if (!(error instanceof UserError) || sources.length === 1) throw error
      added.failures.push(error.message)
    }
  }
  return added
}

const indexedFiles = (workspace: Workspace): Indexed =>
  new Map(
    listDatasets(workspace)
      .filter(({ sourceStamp }) => sourceStamp.indexVersion === INDEX_VERSION)
      .flatMap(({ sourceStamp, indexFile }) =>
        Object.entries(sourceStamp.files).map(
          ([file, version]) => [file, { index: indexPath(workspace, indexFile), version }] as const,
        ),
      ),
  )

/** The dataset that a source replaces: the one of the name given, or else the one made from the same files. */
function placeOf(
  datasets: StoredDataset[],
  source: Source,
  name: string | undefined,
  justAdded: StoredDataset[],
) {
  const earlier = datasets
    .filter(({ id }) => !justAdded.some((other) => other.id === id))
    .find((dataset) => (name ? dataset.name === name : isSameDownload(dataset.source, source)))
  if (earlier && earlier.benchmark !== source.benchmark) {
    throw new UserError(
      'conflict',
      `"${name}" is already a dataset of another benchmark. Choose another name.`,
    )
  }
  const wanted = name ?? [source.benchmark, source.variant ?? []].flat().join('-')
  return {
    earlier,
    name:
      earlier?.name ??
      freeName(
        wanted,
        datasets.map((dataset) => dataset.name),
      ),
  }
}

// Adding one file of a download that is already there must not shrink its dataset.
const isSameDownload = (earlier: Source, now: Source) =>
  earlier.benchmark === now.benchmark &&
  earlier.variant === now.variant &&
  earlier.files.some((file) => now.files.includes(file)) &&
  earlier.files.every((file) => now.files.includes(file) || !existsSync(file))
