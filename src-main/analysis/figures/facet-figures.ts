import { type Figure, marksOf } from '#shared/charts/spec'
import { sum } from '#shared/collections'
import { formatCount, formatPercent, plural } from '#shared/format'
import { facetWords } from '#shared/query/facet-words'
import { SPREAD } from '../../library/evidence-position'
import { holdsFor } from '../breakdowns/facets'
import { type Breakdown, breakDown, cross, type SlicedValue } from '../breakdowns/slices'
import { SMALLEST_SLICE, weakestSlices } from '../breakdowns/weakest'
import type { RunResults } from '../results/results'
import type { View } from '../views/view'
import { ACCURACY, accuracyMark, caption, namedFor, ON_INTERVALS, runSeries, seriesOf } from './marks'

const MOST_ROWS = 30
const MOST_COLUMNS = 12

const categoryOf = ({ label, runs }: SlicedValue) => ({ label, marks: runs.map(accuracyMark) })

const sizeOf = (values: SlicedValue[]) =>
  sum(values.flatMap(({ runs }) => runs.map((run) => run?.total ?? 0)))

/** In their own order. */
function largest<Item>(items: Item[], most: number, size: (item: Item) => number): Item[] {
  const sized = items.map((item) => ({ item, size: size(item) })).sort((a, b) => b.size - a.size)
  const kept = new Set(sized.slice(0, most).map(({ item }) => item))
  return items.filter((item) => kept.has(item))
}

const onCut = (facet: string, shown: number, all: number) =>
  shown < all && `Only the ${shown} commonest of ${formatCount(all)} values of ${facet} are shown.`

const onCoverage = ({ without, overlaps }: Pick<Breakdown, 'without' | 'overlaps'>, what: string) =>
  caption(
    without && `Left out: ${plural(without, 'question')} without ${what}.`,
    overlaps && 'A question with several values counts under each.',
  ) || null

function onSibling(view: View, facet: string) {
  const stranger = view.runs.find((results) => !holdsFor(view, results, facet))
  return (
    stranger &&
    `${stranger.run.name} is left out: its histories are others, so attach it alone to see its own.`
  )
}

export function facetFigure(view: View, facet: string): Figure {
  const breakdown = breakDown(view, facet)
  const named = { name: `by-${facet}`, title: `Accuracy by ${facetWords(facet)}` }
  const categories = largest(breakdown.values, MOST_ROWS, (value) => sizeOf([value])).map(categoryOf)
  if (!marksOf({ categories }).length)
    return { ...named, chart: null, caption: `No scored question has a value of ${facet}.` }
  return {
    ...named,
    chart: { kind: 'bars', title: named.title, axis: ACCURACY, series: runSeries(view), categories },
    caption: caption(
      ON_INTERVALS,
      onSibling(view, facet),
      onCut(facet, categories.length, breakdown.values.length),
      onCoverage(breakdown, `a value of ${facetWords(facet)}`),
    ),
  }
}

/** One for each run. */
export function heatMapFigures(view: View, rowFacet: string, columnFacet: string): Figure[] {
  const crossing = cross(view, rowFacet, columnFacet)
  const rows = largest(crossing.rows, MOST_ROWS, ({ values }) => sizeOf(values))
  const cellsOf = (column: string) => rows.map(({ values }) => values.find(({ value }) => value === column))
  const columns = largest(crossing.columns, MOST_COLUMNS, ({ value }) =>
    sizeOf(cellsOf(value).flatMap((cell) => cell ?? [])),
  )
  const cells = columns.map(({ value }) => cellsOf(value))
  return view.runs.map((results, position) => {
    const title = `Accuracy by ${facetWords(rowFacet)} and ${facetWords(columnFacet)}`
    const named = namedFor(view, results, `by-${rowFacet}-and-${columnFacet}`, title)
    const categories = rows.map(({ label }, row) => ({
      label,
      marks: cells.map((column) => accuracyMark(column[row]?.runs[position])),
    }))
    if (!marksOf({ categories }).length)
      return {
        ...named,
        chart: null,
        caption:
          onSibling(view, rowFacet) ??
          onSibling(view, columnFacet) ??
          `No scored question has both ${rowFacet} and ${columnFacet}.`,
      }
    const series = columns.map(({ label }) => ({ ...seriesOf(view, results), label }))
    return {
      ...named,
      chart: { kind: 'heat-map', title: named.title, series, categories },
      caption: caption(
        `Rows are ${facetWords(rowFacet)} and columns ${facetWords(columnFacet)}. A cell of few questions says little, however strong its colour.`,
        onCut(rowFacet, rows.length, crossing.rows.length),
        onCut(columnFacet, columns.length, crossing.columns.length),
        onCoverage(crossing, 'a value of both'),
      ),
    }
  })
}

interface Trend {
  name: string
  title: string
  facet: string
  categoryLabel: string
  note?: string
  /** Of the evidence that the researcher marked, and not of the benchmark's. */
  isMarked?: boolean
}

function trendFigure(view: View, { facet, categoryLabel, note, isMarked, ...named }: Trend): Figure {
  const breakdown = breakDown(view, facet)
  const categories = breakdown.values.map((value) => ({
    ...categoryOf(value),
    isApart: value.value === SPREAD,
  }))
  if (categories.filter(({ marks }) => marks.some(Boolean)).length < 2) {
    const reason = categories.length
      ? 'The scored questions do not differ in it.'
      : 'The dataset does not say where the evidence of these questions lies.'
    return { ...named, chart: null, caption: reason }
  }
  const refusals = view.entries.filter(
    ({ question, sizes }) => question.gold?.isRefusal && sizes.evidence,
  ).length
  return {
    ...named,
    chart: {
      kind: 'line',
      title: named.title,
      axis: ACCURACY,
      categoryLabel,
      series: runSeries(view),
      categories,
    },
    caption: caption(
      ON_INTERVALS,
      onSibling(view, facet),
      categories.some(({ isApart }) => isApart) && note,
      refusals &&
        `Included: ${plural(refusals, 'refusal question')}, whose evidence is a lure and not an answer.`,
      isMarked &&
        'The marked questions are no random sample: if misses were the likelier to be marked, every point is too low.',
      onCoverage(breakdown, isMarked ? 'a mark' : 'evidence in the dataset'),
    ),
  }
}

const DISTANCE: Trend = {
  name: 'evidence-distance',
  title: 'Accuracy by evidence distance',
  facet: 'sessions-back',
  categoryLabel: 'Sessions between the last evidence and the question',
}

const POSITION: Trend = {
  name: 'evidence-position',
  title: 'Accuracy by evidence position',
  facet: 'evidence-at',
  categoryLabel: 'Place of the evidence in the history, oldest first',
  note: 'Spread evidence reaches over more than a fifth of the history.',
}

export const distanceFigure = (view: View): Figure => trendFigure(view, DISTANCE)

export function positionFigure(view: View): Figure {
  if (view.entries.every(({ evidenceReach }) => evidenceReach !== undefined))
    return trendFigure(view, POSITION)
  const { name, title } = POSITION
  return {
    name,
    title,
    chart: null,
    caption: 'Re-index the dataset to see it: its index lacks the positions.',
  }
}

/** The same two by the researcher's marks, where there are enough of them to draw. */
export const markedEvidenceFigures = (view: View): Figure[] =>
  [DISTANCE, POSITION]
    .map((trend) => ({
      ...trend,
      name: `marked-${trend.name}`,
      title: `${trend.title}, as marked`,
      facet: `marked-${trend.facet}`,
      isMarked: true,
    }))
    .filter(({ facet }) => view.filter.groupsOf(facet).length)
    .map((trend) => trendFigure(view, trend))
    .filter(({ chart }) => chart)

export function weakestFigure(view: View, results: RunResults): Figure {
  const { overall, considered, slices } = weakestSlices(view, results)
  const named = namedFor(view, results, 'weakest-slices', 'Weakest slices')
  if (!slices.length || overall === null) {
    const reason = considered
      ? `None of ${plural(considered, 'slice')} is below the run's accuracy.`
      : `No facet divides the questions into slices of ${SMALLEST_SLICE} or more scored ones.`
    return { ...named, chart: null, caption: reason }
  }
  return {
    ...named,
    chart: {
      kind: 'dots',
      title: named.title,
      axis: ACCURACY,
      reference: { value: overall, label: `all scored: ${formatPercent(overall)}` },
      series: [seriesOf(view, results)],
      categories: slices.map((slice) => ({
        label: `${facetWords(slice.facet)}: ${slice.label}`,
        marks: [accuracyMark(slice)],
      })),
    },
    caption: `Of ${plural(considered, 'slice')} with ${SMALLEST_SLICE} or more scored questions, ranked by the upper end of Wilson's 95% interval, so that a small slice does not lead by luck. They were picked for being low: take them as leads, not findings.`,
  }
}
