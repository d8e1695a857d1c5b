import { randomBinomial } from 'd3-random'
import { sum } from '#shared/collections'

/** Every resampling starts from it, so that the same results give the same figures on any machine. */
export const SEED = 0

/** One binomial draw takes about as long as this many plain ones. */
const BINOMIAL_COST = 40

/** A way to draw as many members as there are, with replacement, from groups of these sizes. It counts them by group. */
export function resampler(sizes: number[], random: () => number): () => number[] {
  const members = sum(sizes)
  if (members < BINOMIAL_COST * sizes.length) {
    const groupOf = sizes.flatMap((size, group) => Array<number>(size).fill(group))
    return () => {
      const counts = sizes.map(() => 0)
      for (let draw = 0; draw < members; draw++) {
        const group = groupOf[Math.floor(random() * members)] ?? 0
        counts[group] = (counts[group] ?? 0) + 1
      }
      return counts
    }
  }
  // The same distribution, a group at a time: each takes its share of the draws that are left.
  const binomial = randomBinomial.source(random)
  return () => {
    let [drawsLeft, membersLeft] = [members, members]
    return sizes.map((size) => {
      const count = binomial(drawsLeft, size / membersLeft)()
      drawsLeft -= count
      membersLeft -= size
      return count
    })
  }
}

/** A way to count the heads in some flips of a fair coin. */
export function coinFlipper(random: () => number): (flips: number) => number {
  const binomial = randomBinomial.source(random)
  return (flips) => {
    if (flips >= BINOMIAL_COST) return binomial(flips, 0.5)()
    let heads = 0
    for (let flip = 0; flip < flips; flip++) heads += Number(random() < 0.5)
    return heads
  }
}
