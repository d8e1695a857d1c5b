import { groupBy } from '#shared/collections'
import { formatCount, formatPercent, formatPValue, plural } from '#shared/format'
import { formatBarePValue, formatPoints, formatPointsInterval, isTestable } from '#shared/format-difference'
import { formatMetric } from '#shared/nouns/metric'
import type { Diff } from '../../analysis/comparison/diff'
import { pairsOf } from '../../analysis/comparison/pairs'
import { metricRows } from '../../analysis/comparison/statistics'
import type { Contrast } from '../../analysis/statistics/contrast'
import type { RunSummary } from '../../analysis/summary/summary'
import type { View } from '../../analysis/views/view'
import { columns, paragraphs } from './layout'

const MAX_DISAGREEMENTS_PRINTED = 10

/** The questions that only one run got right, each with the cause of the other's miss. */
export const disagreementsIn = (view: View) =>
  pairsOf(view).flatMap(({ question, pairing, a, b }) =>
    pairing === 'only-a' || pairing === 'only-b'
      ? { id: question.id, pairing, cause: (pairing === 'only-a' ? b : a)?.cause ?? null }
      : [],
  )

type Disagreement = ReturnType<typeof disagreementsIn>[number]

/** `by` holds the facets that were asked for by name. */
export function describeDiff(
  diff: Diff,
  summaries: RunSummary[],
  disagreements: Disagreement[],
  by: string[],
): string {
  // A facet whose every value is a single history would add a screenful with no test in it.
  const facets = diff.byFacet.facets.filter(
    ({ slices }) => by.length || slices.some(({ clusters }) => isTestable(clusters)),
  )
  return paragraphs(
    columns(
      summaries.map(({ name, headline }, at) => ['AB'.charAt(at), name, headline.text, headline.label]),
    ),
    diff.paired > 0 &&
      columns([
        ['', 'B right', 'B wrong'],
        ['A right', formatCount(diff.both), formatCount(diff.onlyA)],
        ['A wrong', formatCount(diff.onlyB), formatCount(diff.neither)],
      ]),
    describePairing(diff),
    describeDisagreements(disagreements, 'only-a'),
    describeDisagreements(disagreements, 'only-b'),
    describeMetrics(diff),
    describeFacets({ ...diff.byFacet, facets }),
    [...metricRows(diff), ...facets.flatMap(({ slices }) => slices)].some(
      ({ interval, warning }) => interval && warning,
    ) && '† Few histories, so the interval tends to be too narrow.',
    diff.settings.length > 0 &&
      columns([['', 'A', 'B'], ...diff.settings.map(({ name, a, b }) => [name, a, b])]),
    diff.prompts.length > 0 && `Worded differently: ${diff.prompts.map(({ name }) => name).join(', ')}.`,
  )
}

function describePairing({ paired, unpaired, leftOut, pValue, test, histories, agreement }: Diff): string {
  const { same, different, rate, kappa } = agreement
  const tested = isTestable(histories)
    ? `for accuracy, ${formatPValue(pValue)} (${test}, ${formatCount(histories)} histories)`
    : 'no test possible'
  return [
    `${formatCount(paired)} scored by both, ${formatCount(unpaired)} left out; ${tested}`,
    ...leftOut.map(
      ({ reason, label, count }) => `  ${formatCount(count)} ${label}: --where unpaired:${reason}`,
    ),
    ...(rate === null
      ? []
      : [
          `The same answer on ${formatCount(same)} of the ${formatCount(same + different)} that both answered (${formatPercent(rate)}, κ ${formatMetric(kappa, 'number')}).`,
        ]),
  ].join('\n')
}

function describeDisagreements(all: Disagreement[], pairing: Disagreement['pairing']): string | null {
  const found = all.filter((one) => one.pairing === pairing)
  if (!found.length) return null
  const [right, wrong] = pairing === 'only-a' ? ['A', 'B'] : ['B', 'A']
  const causes = [...groupBy(found, ({ cause }) => cause ?? 'unknown')]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([cause, same]) => `${formatCount(same.length)} ${cause}`)
  const more = found.length - MAX_DISAGREEMENTS_PRINTED
  return [
    `Only ${right} is right on ${plural(found.length, 'question')}. Why ${wrong} missed: ${causes.join(', ')}.`,
    columns(found.slice(0, MAX_DISAGREEMENTS_PRINTED).map(({ id, cause }) => ['', id, cause ?? ''])),
    ...(more > 0 ? [`  and ${formatCount(more)} more, which --json lists.`] : []),
  ].join('\n')
}

const HEADINGS = ['n', 'histories', 'A', 'B', 'B − A', '95% interval', 'p']

const cellsOf = ({ questions, a, b, difference, interval, warning, pValue, clusters }: Contrast) => [
  formatCount(questions),
  formatCount(clusters),
  formatPercent(a),
  formatPercent(b),
  formatPoints(difference),
  formatPointsInterval(interval) + (interval && warning ? ' †' : ''),
  formatBarePValue(pValue, clusters),
]

function describeMetrics(diff: Diff): string | null {
  const rows = metricRows(diff)
  return rows.length ? columns([['', ...HEADINGS], ...rows.map((row) => [row.label, ...cellsOf(row)])]) : null
}

function describeFacets({ metric, tests, facets }: Diff['byFacet']): string | null {
  if (!facets.length) return null
  const rows = facets.flatMap(({ facet, slices }) =>
    slices.map((slice) => [
      `${facet}:${slice.value}`,
      ...cellsOf(slice),
      formatBarePValue(slice.adjustedPValue, slice.clusters),
    ]),
  )
  return `${metric}. Holm's correction allows for ${plural(tests, 'test')}.\n${columns([['', ...HEADINGS, 'Holm'], ...rows])}`
}
