import { clusterBootstrap, type Estimate } from './bootstrap'
import { clusterKinds, figureOf, type Observation } from './cluster-totals'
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
  const differences = pairs.map(({ cluster, a, b }) => ({
    cluster,
    terms: b.map((term, mean) => (term === null ? null : term - (a[mean] ?? Number.NaN))),
  }))
  const estimate = await clusterBootstrap(differences)
  if (!estimate) return null
  const { value: difference, ...spread } = estimate
  const figure = async (side: 'a' | 'b') =>
    figureOf(await clusterKinds(pairs.map((pair) => ({ cluster: '', terms: pair[side] }))))
  return {
    a: await figure('a'),
    b: await figure('b'),
    difference,
    ...spread,
    ...(await permutationTest(differences)),
  }
}
