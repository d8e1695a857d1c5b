import { UserError } from '#shared/errors'
import { formatCount, formatInterval, formatLatency, formatPValue, formatUsd, plural } from '#shared/format'
import { dividingFacets } from '../../analysis/breakdowns/facets'
import { letterBias } from '../../analysis/breakdowns/letters'
import { breakDownByRange } from '../../analysis/breakdowns/ranges'
import { type ReplyTotals, replyCosts } from '../../analysis/breakdowns/replies'
import { breakDown, cross, type Slice } from '../../analysis/breakdowns/slices'
import { weakestSlices } from '../../analysis/breakdowns/weakest'
import { accuracyMark } from '../../analysis/figures/marks'
import type { RunResults } from '../../analysis/results/results'
import type { View } from '../../analysis/views/view'
import { columns } from './layout'

/** Further fields of a run's results, and the same for people. */
interface Extra {
  json: object
  text: string
}

const SLICE_HEADINGS = ['accuracy', 'correct', "Wilson's 95% interval"]

function cellsOf(slice: Slice | null | undefined): string[] {
  const mark = accuracyMark(slice)
  if (!mark) return ['unscored', `of ${formatCount(slice?.total ?? 0)}`]
  return [mark.text, mark.detail ?? '', mark.interval ? formatInterval(mark.interval) : 'incomplete']
}

/** One slice for each value of a facet, or for each pair of values of two. */
function slicesBy(view: View, first: string, second: string | undefined) {
  if (!second) {
    const { values, without, overlaps } = breakDown(view, first)
    return {
      without,
      overlaps,
      slices: values.map(({ value, runs }) => ({ values: [value], slice: runs[0] })),
    }
  }
  const { rows, without, overlaps } = cross(view, first, second)
  const slices = rows.flatMap((row) =>
    row.values.map(({ value, runs }) => ({ values: [row.value, value], slice: runs[0] })),
  )
  return { without, overlaps, slices }
}

export function breakdownOutput(view: View, facets: string[]): Extra {
  const [first, second, third] = facets
  if (!first || third) throw new UserError('usage', 'Give --by a facet, or give it twice to cross two.')
  const known = view.filter.vocabulary().flatMap(({ name, kind }) => (kind === 'facet' ? name : []))
  const stranger = facets.find((facet) => !known.includes(facet))
  if (stranger !== undefined)
    throw new UserError(
      'usage',
      `There is no facet "${stranger}". Give --by one of: ${dividingFacets(view).join(', ')}.`,
    )
  const { slices, without, overlaps } = slicesBy(view, first, second)
  return {
    json: {
      breakdown: {
        facets,
        without,
        overlaps,
        slices: slices.map(({ values, slice }) => ({ values, ...slice })),
      },
    },
    text: [
      columns([
        [...facets, ...SLICE_HEADINGS],
        ...slices.map(({ values, slice }) => [...values, ...cellsOf(slice)]),
      ]),
      without > 0 && `Left out: ${plural(without, 'question')} without a value.`,
      overlaps && 'A question with several values counts under each.',
    ]
      .filter(Boolean)
      .join('\n'),
  }
}

/** A table without rows is left out. */
const table = (headings: string[], rows: (string | number)[][]) =>
  rows.length ? [columns([headings, ...rows])] : []

export function diagnosisOutput(view: View, results: RunResults): Extra {
  const weakest = weakestSlices(view, results)
  const letters = letterBias(view, results)
  const replies = replyCosts(view, results)
  const { ranges, unmeasured } = breakDownByRange(view, 'tokens')
  const tokens = [
    ...ranges.flatMap(({ from, to, runs: [slice] }) => (slice ? [{ range: { from, to }, ...slice }] : [])),
    ...unmeasured.flatMap((slice) => (slice && ranges.length ? [{ range: null, ...slice }] : [])),
  ]
  const totalsOf = ({ replies, costUsd, latency }: ReplyTotals) => [
    formatCount(replies),
    formatUsd(costUsd),
    formatLatency(latency?.medianMs ?? null),
    formatLatency(latency?.p95Ms ?? null),
  ]
  const tables = [
    table(
      [`weakest of ${plural(weakest.considered, 'slice')}`, ...SLICE_HEADINGS],
      weakest.slices.map((slice) => [`${slice.facet}:${slice.value}`, ...cellsOf(slice)]),
    ),
    table(
      ['letter', 'chosen', 'gold', 'McNemar, corrected'],
      letters.letters.map(({ letter, chosen, gold, pValue }) => [
        letter,
        chosen.count,
        gold?.count ?? '–',
        formatPValue(pValue),
      ]),
    ),
    table(
      ['tokens sent', ...SLICE_HEADINGS],
      tokens.map(({ range, ...slice }) => [
        range ? `${formatCount(range.from)} to ${formatCount(range.to - 1)}` : 'no count',
        ...cellsOf(slice),
      ]),
    ),
    table(
      ['replies', 'n', 'cost', 'median latency', '95th percentile'],
      Object.entries({ 'made for this run': replies.fresh, 'cached, as first made': replies.cached })
        .filter(([, totals]) => totals.replies)
        .map(([name, totals]) => [name, ...totalsOf(totals)]),
    ),
  ]
  return { json: { diagnosis: { weakest, letters, tokens, replies } }, text: tables.flat().join('\n\n') }
}
