import type { Mark, ScopedFigure } from '#shared/charts/spec'
import { unique } from '#shared/collections'
import { formatCount, formatPercent } from '#shared/format'
import { PICKED_BY_RESULTS, picksByResults } from '#shared/query/by-results'
import type { AcrossLengths, LengthPoint } from '../board/lengths'
import { describeData, describeFilter } from '../views/scope'
import type { View } from '../views/view'
import { caption } from './marks'

function markOf(point: LengthPoint | null): Mark | null {
  if (!point || point.headline.basis === 'unscored') return null
  const { headline, counts, total, where, run } = point
  const opens = { where, count: total, elsewhere: { dataset: run.dataset, run: run.id } }
  const detail = `${run.name}, ${headline.label}`
  if (headline.value !== null)
    return { value: headline.value, interval: point.headlineInterval, text: headline.text, detail, opens }
  const floor = counts.correct / total
  return { value: floor, text: `≥ ${formatPercent(floor)}`, detail, isIncomplete: true, opens }
}

export function lengthsFigure({ index, where }: View, { lengths, lines }: AcrossLengths): ScopedFigure {
  const filter = describeFilter(where)
  const scope = caption(
    describeData(index, `dataset ${index.dataset.name} and its other lengths`),
    filter !== '' && `Only the questions that match ${filter} in ${index.dataset.name}.`,
    picksByResults(where) && PICKED_BY_RESULTS,
  )
  const named = { name: 'across-lengths', title: 'Score by length of history', scope }
  if (!lines.length) {
    const advice = `Run one model with the same settings and questions at two or more of ${lengths.join(', ')} to see how it holds up.`
    return { ...named, chart: null, caption: advice }
  }
  const metrics = unique(lines.map(({ metric }) => metric)).filter(Boolean)
  const isAlike = metrics.length < 2 && unique(lines.map(({ questions }) => questions)).length === 1
  return {
    ...named,
    chart: {
      kind: 'line',
      title: named.title,
      axis: { label: (metrics.length === 1 && metrics[0]) || 'Score', unit: 'percent' },
      categoryLabel: 'Length of the history',
      series: lines.map(({ label, questions }, hue) => ({
        label: `${label}, n = ${formatCount(questions)}`,
        hue,
      })),
      categories: lengths.map((label, place) => ({
        label,
        marks: lines.map((line) => markOf(line.points[place] ?? null)),
      })),
    },
    caption: `A line joins runs with the same settings, on the questions that all of them asked. Whiskers are 95% intervals from resampling histories.${isAlike ? '' : ' The lines differ in their questions or their metric, so compare only along each.'}`,
  }
}
