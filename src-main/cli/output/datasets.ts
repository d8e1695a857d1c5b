import { formatCount } from '#shared/format'
import type { Dataset } from '#shared/nouns/dataset'
import { columns } from './layout'

/** A dataset, as `--json` gives it. */
export const publicDataset = ({
  name,
  benchmark,
  questions,
  histories,
  media,
  fingerprint,
  source,
  indexedAt,
}: Dataset) => ({
  name,
  benchmark,
  questions,
  histories,
  media,
  fingerprint,
  root: source.root,
  indexedAt,
})

export const describeDatasets = (datasets: Dataset[]) =>
  columns([
    ['dataset', 'benchmark', 'questions', 'histories', 'problems'],
    ...datasets.map(({ name, benchmark, questions, histories, problemCount }) => [
      name,
      benchmark,
      formatCount(questions),
      formatCount(histories),
      problemCount,
    ]),
  ])
