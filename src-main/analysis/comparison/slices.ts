import { compareNaturally, groupBy, unique } from '#shared/collections'
import type { About } from '../../benchmarks/benchmark'
import { type Contrast, contrast } from '../statistics/contrast'
import { holm } from '../statistics/holm'
import type { Measured } from './metrics'
import { countOf } from './pairs'

/** The paired questions with one value of a facet. The interval is not corrected for there being many. */
export interface Slice extends Contrast {
  value: string
  label: string
  onlyA: number
  onlyB: number
}

export interface SlicedFacet<Of = Slice> {
  facet: string
  slices: Of[]
}

export interface FacetDiffs {
  /** The label of the metric that the slices compare. */
  metric: string
  /** How many tests Holm's correction allows for: one for each slice of `facets`. */
  tests: number
  facets: SlicedFacet<Slice & { adjustedPValue: number }>[]
  /** All the facets that could be chosen. */
  available: string[]
}

/** A facet with more values than this names things rather than kinds of question. */
const MOST_SLICES = 30

/** By each of the benchmark's own facets that tells the questions apart. */
export async function sliceByFacets(
  { observations }: Measured,
  { facetLabels }: About,
): Promise<SlicedFacet[]> {
  const names = new Set(['type'])
  for (const { pair } of observations) for (const name of Object.keys(pair.question.facets)) names.add(name)
  const sliced: SlicedFacet[] = []
  for (const facet of names) {
    const labels = new Map(Object.entries(facetLabels?.[facet] ?? {}))
    const groups = groupsBy(facet, observations)
    if (groups.length > MOST_SLICES || groups.every(([, { length }]) => length === observations.length))
      continue
    const slices: Slice[] = []
    for (const [value, members] of groups) {
      const [found, pairs] = [await contrast(members), members.map(({ pair }) => pair)]
      const [onlyA, onlyB] = [countOf(pairs, 'only-a'), countOf(pairs, 'only-b')]
      if (found) slices.push({ value, label: labels.get(value) ?? value, onlyA, onlyB, ...found })
    }
    sliced.push({ facet, slices })
  }
  return sliced
}

/** A question with several values is in the group of each. */
function groupsBy(facet: string, observations: Measured['observations']) {
  const memberships = observations.flatMap((member) =>
    unique([member.pair.question.facets[facet] ?? []].flat()).map((value) => ({ value, member })),
  )
  return [...groupBy(memberships, ({ value }) => value)]
    .map(([value, group]) => [value, group.map(({ member }) => member)] as const)
    .sort(([a], [b]) => compareNaturally(a, b))
}

/** Corrects for every slice that is shown: those of all facets, or of the `chosen` ones. */
export function correctSlices(metric: string, sliced: SlicedFacet[], chosen: string[]): FacetDiffs {
  const available = sliced.map(({ facet }) => facet)
  const shown = sliced.filter(({ facet }) => !chosen.length || chosen.includes(facet))
  const all = shown.flatMap(({ slices }) => slices)
  const adjusted = holm(all.map(({ pValue }) => pValue))
  return {
    metric,
    tests: all.length,
    facets: shown.map(({ facet, slices }) => ({
      facet,
      slices: slices.map((slice) => ({ ...slice, adjustedPValue: adjusted[all.indexOf(slice)] ?? 1 })),
    })),
    available,
  }
}
