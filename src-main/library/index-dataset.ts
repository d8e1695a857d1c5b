import { isDeepStrictEqual } from 'node:util'
import { sum } from '#shared/collections'
import type { Source } from '#shared/nouns/dataset'
import type { Question } from '#shared/nouns/question'
import { canonicalJson } from '../files/hash'
import { isLfsPointer } from '../files/lfs-pointer'
import { existingPath } from '../files/typed-path'
import type { Workspace } from '../storage/workspace'
import { forgetIndex, hasIndex, openIndex } from './dataset-index'
import { createDataset, getDataset, type StoredDataset, switchIndex } from './datasets'
import { inWorker } from './in-worker'
import { questionsIn } from './index-connection'
import { indexPath, withNewIndexFile } from './index-files'
import { lfsPointerAdvice, missingMediaAdvice, recountMissingMedia } from './missing-media'
import { shortfallAdvice } from './shortfall'
import { checkKey, KeySlipped } from './slipped-key'
import { stampOf } from './source-stamp'

export interface AddProgress {
  name: string
  /** Of this dataset, from 0 to 1. */
  fraction: number
  questions: number
}

export interface AddOptions {
  signal?: AbortSignal
  onProgress?: (progress: AddProgress) => void
}

interface Target {
  name: string
  source: Source
  earlier: StoredDataset | undefined
}

/** Makes a new dataset, or brings an earlier one up to date. A failure leaves the earlier one as it was. */
export async function indexDataset(
  workspace: Workspace,
  { isSameKey, ...target }: Target & { /** The answers file is the earlier one's. */ isSameKey: boolean },
  options: AddOptions,
): Promise<{ dataset: StoredDataset; warnings: string[] }> {
  const { name, source, earlier } = target
  const warnings: string[] = []
  const keyed = isSameKey ? keyedQuestions(workspace, earlier) : []
  const { dataset, lfsPointers } = await build(workspace, target, keyed, options).catch((error) => {
    if (!(error instanceof KeySlipped)) throw error
    warnings.push(
      `${source.answersFile} is no longer attached: it gives letters, and the options of "${name}" now stand under other letters. Attach a key for this release with --answers.`,
    )
    return build(workspace, { ...target, source: { ...source, answersFile: undefined } }, [], options)
  })
  if (
    isSameKey &&
    earlier?.source.answersFile &&
    !keyed.length &&
    earlier.fingerprint !== dataset.fingerprint
  )
    warnings.push(
      `"${name}" has changed, and its old index is lost, so ${source.answersFile} could not be checked against it. If that file gives bare letters, make sure that it is for this release.`,
    )
  return {
    dataset,
    warnings: warnings.concat(
      shortfallAdvice(dataset) ?? [],
      missingMediaAdvice(dataset) ?? [],
      lfsPointerAdvice(dataset, lfsPointers) ?? [],
    ),
  }
}

const keyedQuestions = (workspace: Workspace, dataset: StoredDataset | undefined): Question[] =>
  dataset?.source.answersFile && hasIndex(workspace, dataset.id)
    ? openIndex(workspace, dataset.id).entries.map(({ question }) => question)
    : []

/** Throws `KeySlipped` if the answers file no longer means what it did for the `keyed` questions. */
async function build(
  workspace: Workspace,
  { name, source, earlier }: Target,
  keyed: Question[],
  { signal, onProgress }: AddOptions,
): Promise<{ dataset: StoredDataset; lfsPointers: string[] }> {
  if (source.answersFile) existingPath(source.answersFile)
  const sourceStamp = stampOf(source)
  const isCurrent =
    earlier &&
    canonicalJson(earlier.source) === canonicalJson(source) &&
    isDeepStrictEqual(earlier.sourceStamp, sourceStamp) &&
    hasIndex(workspace, earlier.id)
  if (isCurrent) {
    const lfsPointers: string[] = []
    await recountMissingMedia(workspace, earlier.id, (file) => {
      if (isLfsPointer(file)) lfsPointers.push(file)
    })
    return { dataset: getDataset(workspace, earlier.id), lfsPointers }
  }

  // A link to nothing has no size, and is left for the reader to report.
  const totalBytes = sum(Object.values(sourceStamp.files).map((version) => version?.size ?? 0))
  return withNewIndexFile(workspace, async (indexFile) => {
    const { summary, lfsPointers } = await inWorker(
      'buildIndex',
      { source, path: indexPath(workspace, indexFile) },
      {
        signal,
        onProgress: ({ bytes, questions }) =>
          onProgress?.({ name, fraction: Math.min(1, bytes / totalBytes), questions }),
      },
    )
    // Before the switch, so that no run is ever scored by a wrong key.
    if (keyed.length) checkKey(keyed, questionsIn(indexPath(workspace, indexFile), name))
    const built = { source, sourceStamp, indexFile, summary }
    const dataset = earlier
      ? switchIndex(workspace, earlier.id, built)
      : createDataset(workspace, name, built)
    // Before the sweep, which on Windows cannot delete an open file.
    forgetIndex(workspace, dataset.id)
    return { dataset, lfsPointers }
  })
}
