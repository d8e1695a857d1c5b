import { ellipsis, formatCount, plural } from '#shared/format'
import type { DatasetIndex } from '../../library/dataset-index'
import { isDemo } from '../../library/is-demo'
import { resultsIn, type View } from './view'

/** A filter may be a list of thousands of ids. */
const MAX_FILTER_LENGTH = 500

export const describeFilter = (where: string): string => ellipsis(where.trim(), MAX_FILTER_LENGTH)

export const describeData = (
  { benchmark: { about }, dataset }: DatasetIndex,
  which = `dataset ${dataset.name}`,
): string =>
  isDemo(dataset.source)
    ? `Synthetic data in the layout of ${about.title}, ${which}: no figure here is a score on that benchmark.`
    : `${about.title}, ${which}.`

/** Which questions the figures of a view's runs are of. */
export function describeScope(view: View): string {
  const { index, runs, where, entries } = view
  const { name, questions } = index.dataset
  const filter = describeFilter(where)
  const exceptions = runs.flatMap((results) => {
    const [run, own, { length }] = [results.run.name, results.index.dataset.name, resultsIn(view, results)]
    return [
      own !== name && `${run} is on ${own}, whose histories differ.`,
      length < entries.length && `${run} has ${formatCount(length)} of them.`,
    ]
  })
  return [
    describeData(index),
    `${formatCount(entries.length)} of its ${plural(questions, 'question')}${filter && `: those that were run and match ${filter}. Every figure is of these alone`}.`,
    ...exceptions.filter(Boolean),
  ].join(' ')
}
