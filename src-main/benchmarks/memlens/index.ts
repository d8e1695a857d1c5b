import { groupBy, unique } from '#shared/collections'
import type { Metric } from '#shared/nouns/metric'
import type { Benchmark, Mark } from '../benchmark'
import { meanMetric, scoresOf } from '../kit/metrics'
import { meansByType } from '../kit/type-table'
import { judge, readOfficially } from './judge'
import { PAPER_TABLES } from './paper-tables'
import { protocol } from './protocol'
import { detect, mediaFallbacks, read } from './read'
import { resultFiles } from './result-files'
import { replyDiagnostics, stringMetrics, textScores } from './string-metrics'
import { SUBTYPES, TYPES } from './types'

export const memlens: Benchmark = {
  id: 'memlens',
  about: {
    title: 'MemLens',
    summary: '789 questions on chats with pictures, each with a history of its own, from 32K to 256K tokens.',
    downloadCommand: 'hf download xiyuRenBill/MEMLENS --repo-type dataset --local-dir memlens',
    credit:
      'Xiyu Ren, Zhaowei Wang and others, arXiv 2605.14906. CC BY 4.0; each picture keeps its own licence.',
    facetLabels: {
      type: TYPES,
      subtype: Object.fromEntries(Object.entries(SUBTYPES).map(([name, { label }]) => [name, label])),
    },
  },
  detect,
  read,
  mediaFallbacks,
  historyLength(variant) {
    const thousands = /(?:^|-)(\d+)k(?:-|$)/.exec(variant)?.[1]
    return thousands ? { label: `${thousands}K`, rank: Number(thousands) } : null
  },
  resultFiles,
  protocol,
  scoring: {
    judge,
    readOfficially,
    tabulate,
    textMetrics: (answered) => [...stringMetrics(answered), ...replyDiagnostics(answered)],
    textScores,
    headline: 'accuracy',
    paperTables: PAPER_TABLES,
  },
}

/** Every question weighs the same, and refusal questions count. */
function tabulate(marks: Mark[]): Metric[] {
  return [...meansByType({ name: 'accuracy', group: 'Accuracy' }, TYPES, marks), ...bySubtype(marks)]
}

function bySubtype(marks: Mark[]): Metric[] {
  const slices = groupBy(marks, ({ question: { facets } }) => `${facets.type}/${facets.subtype}`)
  const labels = new Map(
    Object.entries(SUBTYPES).map(([subtype, { type, label }]) => [`${type}/${subtype}`, label]),
  )
  return unique([...labels.keys(), ...slices.keys()]).map((slice) =>
    meanMetric(
      { name: `accuracy/${slice}`, label: labels.get(slice) ?? slice, group: 'Accuracy by subtype' },
      scoresOf(slices.get(slice) ?? []),
    ),
  )
}
