import { plural } from '#shared/format'
import { seededRandom } from '#shared/random'
import { clusterCount, clusterTotals, figureOf, type Observation } from './cluster-totals'
import { drawMany, SEED } from './draws'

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
const ROUNDING = 1e-12

/** Null when the figure itself has no value. For a difference between paired runs, pass the terms' differences. */
export async function clusterBootstrap(observations: Observation[], seed = SEED): Promise<Estimate | null> {
  const totals = clusterTotals(observations)
  const value = figureOf(totals)
  if (Number.isNaN(value)) return null

  const clusters = clusterCount(totals)
  const random = seededRandom(seed)
  const weights = new Uint32Array(clusters)
  const figures = await drawMany(RESAMPLES, clusters, () => {
    weights.fill(0)
    for (let draw = 0; draw < clusters; draw++) {
      const cluster = Math.floor(random() * clusters)
      weights[cluster] = (weights[cluster] ?? 0) + 1
    }
    return figureOf(totals, weights)
  })
  const questions = observations.length
  return { value, ...intervalOf(figures, clusters), questions, clusters, resamples: RESAMPLES, seed }
}

function intervalOf(figures: Float64Array, clusters: number): Pick<Estimate, 'interval' | 'warning'> {
  const none = (reason: string) => ({ interval: null, warning: `No interval: ${reason}.` })
  if (clusters === 1) return none('all the questions share one history')
  const sorted = figures.filter((figure) => !Number.isNaN(figure)).sort()
  if (sorted.length < figures.length * (1 - MOST_UNDEFINED))
    return none('too few histories hold some kind of question that the metric averages over')
  const [low, high] = [quantile(sorted, TAIL), quantile(sorted, 1 - TAIL)]
  // An interval without width would claim certainty.
  if (high - low < ROUNDING) return none('every history gives the same figure')
  const warning = `Only ${plural(clusters, 'history', 'histories')}: with fewer than ${ENOUGH_CLUSTERS}, the interval tends to be too narrow.`
  return { interval: [low, high], warning: clusters < ENOUGH_CLUSTERS ? warning : null }
}

/** Interpolates between neighbours, as NumPy does. */
export function quantile(sorted: Float64Array, share: number): number {
  const place = share * (sorted.length - 1)
  const [below = 0, above = below] = sorted.subarray(Math.floor(place))
  return below + (above - below) * (place % 1)
}
