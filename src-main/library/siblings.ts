import type { Question } from '#shared/nouns/question'
import type { HistoryLength } from '../benchmarks/benchmark'
import { benchmarkById } from '../benchmarks/registry'
import type { Workspace } from '../storage/workspace'
import { type DatasetIndex, hasIndex, openIndex } from './dataset-index'
import { listDatasets, type StoredDataset } from './datasets'
import type { IndexedQuestion } from './index-schema'

/** One of several datasets that put the same questions over histories of different length. */
export interface Sibling {
  dataset: StoredDataset
  length: HistoryLength
}

/** Null unless the benchmark comes in several lengths and the dataset is one of them. */
export const lengthOf = ({ benchmark, source: { variant } }: StoredDataset): HistoryLength | null =>
  (variant && benchmarkById(benchmark).historyLength?.(variant)) || null

/** A dataset and its siblings, shortest first. Empty when it has no length. */
export function siblingsOf(workspace: Workspace, index: DatasetIndex): Sibling[] {
  return listDatasets(workspace)
    .flatMap((dataset) => {
      const length = dataset.benchmark === index.dataset.benchmark && lengthOf(dataset)
      return length ? [{ dataset, length }] : []
    })
    .filter(
      ({ dataset: { id } }) =>
        id === index.dataset.id || (hasIndex(workspace, id) && areSiblings(index, openIndex(workspace, id))),
    )
    .sort((a, b) => a.length.rank - b.length.rank)
}

/** A file's name alone does not make a sibling: the two must have a question in common. */
export function areSiblings(a: DatasetIndex, b: DatasetIndex): boolean {
  const [lengthA, lengthB] = [lengthOf(a.dataset), lengthOf(b.dataset)]
  if (a.benchmark !== b.benchmark || !lengthA || !lengthB || lengthA.rank === lengthB.rank) return false
  return a.entries.some((entry) => isSameQuestion(entry, b.find(entry.question.id)))
}

/** Whether siblings ask the same thing under the same key. The date of asking goes with the history, so it may differ. */
export const isSameQuestion = (a: IndexedQuestion | undefined, b: IndexedQuestion | undefined): boolean =>
  !!a &&
  !!b &&
  a.keyHash === b.keyHash &&
  (a.questionHash === b.questionHash || undated(a.question) === undated(b.question))

const undated = ({ text, media, options, promptFields }: Question) =>
  JSON.stringify([text, media, options, promptFields])
