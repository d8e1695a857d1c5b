import { scaleLinear } from 'd3-scale'
import { groupBy } from '#shared/collections'
import type { Query } from '#shared/query/query'
import { RUN_NUMBERS } from '../views/run-facets'
import type { View } from '../views/view'
import { askedTerm, fieldOf, resultsAt, type Slice, sliceOf } from './slices'

/** `from` is included and `to` is not. */
export interface SlicedRange {
  from: number
  to: number
  runs: (Slice | null)[]
}

export interface RangeBreakdown {
  ranges: SlicedRange[]
  /** For each run, its questions that have no such number, as those that failed have none. */
  unmeasured: (Slice | null)[]
}

const MOST_RANGES = 8
/** Values further apart than this factor would crowd into the first of equal ranges. */
const WIDE_SPREAD = 20

/** Slices each run by one of its whole numbers, at the same round borders. */
export function breakDownByRange(view: View, number: 'tokens' | 'latency-ms'): RangeBreakdown {
  const measured = view.runs.map((results) => {
    const field = fieldOf(view, results, number)
    const all = resultsAt(view, results).map((result) => ({
      result,
      value: RUN_NUMBERS[number](result) ?? null,
    }))
    const unknown = all.flatMap(({ result, value }) => (value === null ? [result] : []))
    const hasNone: Query = { kind: 'not', query: { kind: 'compare', field, comparison: '>=', value: 0 } }
    return {
      field,
      known: all.flatMap(({ result, value }) => (value === null ? [] : [{ result, value }])),
      unmeasured: sliceOf(view, unknown, [hasNone, askedTerm(view, results, unknown)]),
    }
  })
  const sorted = Float64Array.from(measured.flatMap(({ known }) => known.map(({ value }) => value))).sort()
  const borders = sorted.length ? bordersAround(sorted[0] ?? 0, sorted.at(-1) ?? 0) : []
  const grouped = measured.map(({ field, known }) => ({
    field,
    byStart: groupBy(known, ({ value }) => borders.findLast((border) => border <= value)),
  }))
  return {
    ranges: borders.slice(1).map((to, place) => {
      const from = borders[place] ?? 0
      const runs = grouped.map(({ field, byStart }) => {
        const terms: Query[] = [
          { kind: 'compare', field, comparison: '>=', value: from },
          { kind: 'compare', field, comparison: '<', value: to },
        ]
        return sliceOf(view, byStart.get(from)?.map(({ result }) => result) ?? [], terms)
      })
      return { from, to, runs }
    }),
    unmeasured: measured.map(({ unmeasured }) => unmeasured),
  }
}

/** The first is at most `least`, and the last is greater than `most`. */
export function bordersAround(least: number, most: number): number[] {
  const around = (borders: number[]) =>
    borders.slice(
      borders.findLastIndex((border) => border <= least),
      borders.findIndex((border) => border > most) + 1,
    )
  if (most < Math.max(1, least) * WIDE_SPREAD) {
    const count = Math.min(MOST_RANGES - 3, most + 1 - least)
    return scaleLinear([least, most + 1], [0, 1])
      .nice(count)
      .ticks(count)
  }
  const decades = Array.from({ length: Math.floor(Math.log10(most)) + 2 }, (_, power) => 10 ** power)
  const stepping = (steps: number[]) =>
    around([0, ...decades.flatMap((decade) => steps.map((step) => step * decade))])
  return (
    [stepping([1, 2, 5]), stepping([1, 3])].find(({ length }) => length <= MOST_RANGES + 1) ?? stepping([1])
  )
}
