import { seededRandom } from '#main/basics/random'
import { quantile, sum } from '#shared/collections'
import { plural } from '#shared/format'
import { clusterKinds, figureOf, type Observation, ROUNDING } from './cluster-totals'
import { resampler, SEED } from './draws'
import { repeatInTurns } from './in-turns'

/** A figure with its 95% percentile interval, from resampling whole histories. */
export interface Estimate {
  value: number
  /** Null where resampling can say nothing; `warning` then says why. */
  interval: [number, number] | null
  questions: number
  clusters: number
  resamples: number
  seed: number
  warning: string | null
}

const RESAMPLES = 5000
const TAIL = 0.025
const ENOUGH_CLUSTERS = 20
/** Of resamples that may lack the questions of some mean. Beyond it, the rest no longer stand for the whole. */
const MOST_UNDEFINED = 0.05

/** Null when the figure itself has no value. For a difference between paired runs, pass the terms' differences. */
export async function clusterBootstrap(observations: Observation[], seed = SEED): Promise<Estimate | null> {
  const kinds = await clusterKinds(observations)
  const value = figureOf(kinds)
  if (Number.isNaN(value)) return null

  const sizes = kinds.map(({ clusters }) => clusters)
  const resample = resampler(sizes, seededRandom(seed))
  const figures = await repeatInTurns(RESAMPLES, () => figureOf(kinds, resample()))
  const [questions, clusters] = [observations.length, sum(sizes)]
  return { value, ...intervalOf(figures, clusters), questions, clusters, resamples: RESAMPLES, seed }
}

function intervalOf(figures: number[], clusters: number): Pick<Estimate, 'interval' | 'warning'> {
  const none = (reason: string) => ({ interval: null, warning: `No interval: ${reason}.` })
  if (clusters === 1) return none('all the questions share one history')
  const sorted = Float64Array.from(figures.filter(Number.isFinite)).sort()
  if (sorted.length < figures.length * (1 - MOST_UNDEFINED))
    return none('too few histories hold some kind of question that the metric averages over')
  const [low, high] = [quantile(sorted, TAIL), quantile(sorted, 1 - TAIL)]
  // An interval without width would claim certainty.
  if (high - low < ROUNDING) return none('every history gives the same figure')
  const warning = `Only ${plural(clusters, 'history', 'histories')}: with fewer than ${ENOUGH_CLUSTERS}, the interval tends to be too narrow.`
  return { interval: [low, high], warning: clusters < ENOUGH_CLUSTERS ? warning : null }
}
