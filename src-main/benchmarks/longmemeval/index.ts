import { mean, sum } from '#shared/collections'
import type { Metric } from '#shared/nouns/metric'
import type { Benchmark, Mark } from '../benchmark'
import { meanMetric, scoresOf } from '../kit/metrics'
import { meansByType } from '../kit/type-table'
import { judge, readOfficially } from './judge'
import { PAPER_TABLES } from './paper-tables'
import { protocol } from './protocol'
import { detect, read } from './read'
import { resultFiles } from './result-files'
import { TYPES } from './types'

/** The evidence sessions alone, about 50 sessions, and about 500. */
const LENGTHS = ['Oracle', 'S', 'M']

export const longMemEval: Benchmark = {
  id: 'longmemeval',
  about: {
    title: 'LongMemEval',
    summary: '500 questions on long text chats with an assistant, each with a history of its own.',
    downloadCommand: 'hf download xiaowu0162/longmemeval-cleaned --repo-type dataset --local-dir longmemeval',
    credit: 'Di Wu and others, ICLR 2025. MIT licence.',
    facetLabels: { type: TYPES },
  },
  detect,
  read,
  historyLength(variant) {
    const rank = LENGTHS.findIndex((label) => label.toLowerCase() === variant.split('-')[0])
    const label = LENGTHS[rank]
    return label ? { label, rank } : null
  },
  resultFiles,
  protocol,
  scoring: { judge, readOfficially, tabulate, headline: 'accuracy', paperTables: PAPER_TABLES },
}

/** Unanswerable questions have a figure of their own, and also count under their type. */
function tabulate(marks: Mark[]): Metric[] {
  const group = 'Other averages'
  const accuracies = meansByType({ name: 'accuracy', group: 'Accuracy' }, TYPES, marks)
  const types = accuracies.filter(({ name }) =>
    Object.keys(TYPES).some((type) => name === `accuracy/${type}`),
  )
  const means = types.flatMap(({ value }) => value ?? [])
  return [
    ...accuracies,
    {
      name: 'task_averaged_accuracy',
      label: 'Mean of the six types',
      group,
      unit: 'fraction',
      // A mean over fewer types would pass for the figure that papers quote.
      value: means.length === types.length ? mean(means) : null,
      count: sum(types.map(({ count }) => count)),
    },
    meanMetric(
      { name: 'abstention_accuracy', label: 'Unanswerable questions', group },
      scoresOf(marks.filter(({ question }) => question.gold.isRefusal)),
    ),
  ]
}
