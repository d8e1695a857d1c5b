import { seededRandom } from '#main/basics/random'
import { groupBy, sum } from '#shared/collections'
import { type ClusterKind, clusterKinds, type Observation, ROUNDING } from './cluster-totals'
import { coinFlipper, SEED } from './draws'
import { repeatInTurns } from './in-turns'
import { signFlipPValue, signFlipSteps } from './sign-flip'

export interface PairedTest {
  /** Two-sided. */
  pValue: number
  test: 'exact McNemar' | 'exact permutation over histories' | 'sampled permutation over histories'
}

const SAMPLED_SWAPS = 19_999
/** Listing every way to swap this many clusters is no more work than sampling. */
const MOST_LISTED_CLUSTERS = 14
const MOST_EXACT_STEPS = 10_000_000

/**
 * Tests paired differences by swapping the two runs one whole cluster at a time. It assumes only that, were the runs
 * equally good, either could as well have had each cluster's results.
 */
export async function permutationTest(differences: Observation[]): Promise<PairedTest> {
  const shares = sharesOf(await clusterKinds(differences))
  if (shares.every(Number.isInteger) && signFlipSteps(shares) <= MOST_EXACT_STEPS) {
    const isMcNemar = shares.length === differences.length && shares.every((share) => Math.abs(share) <= 1)
    return {
      pValue: signFlipPValue(shares),
      test: isMcNemar ? 'exact McNemar' : 'exact permutation over histories',
    }
  }
  const sizes = shares.map(Math.abs).filter((size) => size > ROUNDING)
  const observed = Math.abs(sum(shares))
  const countExtreme = (totals: number[]) =>
    totals.filter((total) => Math.abs(total) >= observed - ROUNDING).length
  if (sizes.length <= MOST_LISTED_CLUSTERS) {
    const totals = sizes.reduce((sums, size) => sums.flatMap((total) => [total + size, total - size]), [0])
    return { pValue: countExtreme(totals) / totals.length, test: 'exact permutation over histories' }
  }
  // The observed order counts as one more sample, so that p is never 0.
  const pValue = (countExtreme(await sampledTotals(sizes)) + 1) / (SAMPLED_SWAPS + 1)
  return { pValue, test: 'sampled permutation over histories' }
}

/** What each cluster adds to the figure, scaled so that those of a plain mean are its sums. */
function sharesOf(kinds: ClusterKind[]): number[] {
  const questions = (kinds[0]?.counts ?? []).map((_, mean) =>
    sum(kinds.map(({ clusters, counts }) => clusters * (counts[mean] ?? 0))),
  )
  const weights = questions.map((count) => (questions[0] ?? 0) / count)
  return kinds.flatMap(({ clusters, sums }) =>
    Array<number>(clusters).fill(sum(sums.map((total, mean) => total * (weights[mean] ?? 0)))),
  )
}

function sampledTotals(sizes: number[]): Promise<number[]> {
  const headsIn = coinFlipper(seededRandom(SEED))
  const alike = [...groupBy(sizes, (size) => size)].map(([size, { length }]) => ({ size, flips: length }))
  return repeatInTurns(SAMPLED_SWAPS, () =>
    alike.reduce((total, { size, flips }) => total + size * (2 * headsIn(flips) - flips), 0),
  )
}
