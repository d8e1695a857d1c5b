import { clusterBootstrap, type Estimate } from './bootstrap'
import { figureOf, type Observation, totalsOf } from './cluster-totals'
import { mapInTurns } from './in-turns'
import { type PairedTest, permutationTest } from './permutation'

/** One question's terms in both runs. They are null in the same places, since the question alone decides where it counts. */
export interface PairedObservation {
  cluster: string
  a: Observation['terms']
  b: Observation['terms']
}

/** One figure of two runs on the same questions, from 0 to 1. The interval is that of `difference`. */
export interface Contrast extends Omit<Estimate, 'value'>, PairedTest {
  a: number
  b: number
  /** B less A. */
  difference: number
}

/** Null when the figure has no value on these questions. */
export async function contrast(pairs: PairedObservation[]): Promise<Contrast | null> {
  const differences = await mapInTurns(pairs, ({ cluster, a, b }) => ({
    cluster,
    terms: b.map((term, mean) => (term === null ? null : term - (a[mean] ?? Number.NaN))),
  }))
  const estimate = await clusterBootstrap(differences)
  if (!estimate) return null
  const { value: difference, ...spread } = estimate
  const figure = (side: 'a' | 'b') =>
    figureOf([{ clusters: 1, ...totalsOf(pairs.map((pair) => pair[side])) }])
  return { a: figure('a'), b: figure('b'), difference, ...spread, ...(await permutationTest(differences)) }
}
