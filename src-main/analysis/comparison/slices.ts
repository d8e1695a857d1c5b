import type { Opening } from '#shared/charts/spec'
import { compareNaturally } from '#shared/collections'
import { isTestable } from '#shared/format-difference'
import { narrowQuery } from '#shared/query/edit'
import { facetTerm, type Query } from '#shared/query/query'
import type { About } from '../../benchmarks/benchmark'
import { type Contrast, contrast } from '../statistics/contrast'
import { holm } from '../statistics/holm'
import { mapInTurns } from '../statistics/in-turns'
import type { Measured } from './metrics'
import { countOf } from './pairs'

/** The paired questions with one value of a facet. The interval is not corrected for there being many. */
interface Slice extends Contrast {
  value: string
  label: string
  onlyA: number
  onlyB: number
}

export interface SlicedFacet {
  facet: string
  slices: Slice[]
}

interface CorrectedSlice extends Slice {
  adjustedPValue: number
  opens: Record<'all' | 'onlyA' | 'onlyB', Opening>
}

export interface FacetDiffs {
  /** The label of the metric that the slices compare. */
  metric: string
  /** How many tests Holm's correction allows for: one for each slice of `facets` with several histories. */
  tests: number
  facets: { facet: string; slices: CorrectedSlice[] }[]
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
    const groups = await groupsBy(facet, observations)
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
async function groupsBy(facet: string, observations: Measured['observations']) {
  const groups = new Map<string, Measured['observations']>()
  await mapInTurns(observations, (member) => {
    for (const value of new Set([member.pair.question.facets[facet] ?? []].flat())) {
      const group = groups.get(value) ?? []
      group.push(member)
      groups.set(value, group)
    }
  })
  return [...groups].sort(([a], [b]) => compareNaturally(a, b))
}

/**
 * Corrects for every slice that is shown: those of the `chosen` facets, or of all when none of them is there.
 * `where` is the query that they were made under.
 */
export function correctSlices(
  sliced: SlicedFacet[],
  chosen: string[],
  where: string,
): Omit<FacetDiffs, 'metric'> {
  const picked = sliced.filter(({ facet }) => chosen.includes(facet))
  const shown = picked.length ? picked : sliced
  // One history has p = 1 whatever the results, so counting it would only weaken the other tests.
  const tested = shown.flatMap(({ slices }) => slices).filter(({ clusters }) => isTestable(clusters))
  const adjusted = holm(tested.map(({ pValue }) => pValue))
  return {
    tests: tested.length,
    facets: shown.map(({ facet, slices }) => ({
      facet,
      slices: slices.map((slice) => ({
        ...slice,
        adjustedPValue: adjusted[tested.indexOf(slice)] ?? 1,
        opens: openingsOf(slice, narrowQuery(where, [facetTerm(facet, slice.value)])),
      })),
    })),
    available: sliced.map(({ facet }) => facet),
  }
}

const PAIRED: Query = { kind: 'not', query: facetTerm('diff', 'unpaired') }

const openingsOf = ({ questions, onlyA, onlyB }: Slice, where: string): CorrectedSlice['opens'] => ({
  all: { where: narrowQuery(where, [PAIRED]), count: questions },
  onlyA: { where: narrowQuery(where, [facetTerm('diff', 'only-a')]), count: onlyA },
  onlyB: { where: narrowQuery(where, [facetTerm('diff', 'only-b')]), count: onlyB },
})
