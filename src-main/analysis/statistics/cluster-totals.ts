import { groupBy, sum } from '#shared/collections'
import { mapInTurns } from './in-turns'

/**
 * One question's part in a figure that is the average of a few means. Accuracy has one mean; a macro average has one
 * for each category. A question has a term for each of them, which is null where it does not count.
 */
export interface Observation {
  /** Questions of one cluster are not independent, so they are only ever drawn together. */
  cluster: string
  terms: (number | null)[]
}

/** Clusters that add the same to every mean. Questions scored right or wrong make few kinds, however many they are. */
export interface ClusterKind {
  clusters: number
  /** What one such cluster adds to each mean's numerator and denominator. */
  sums: number[]
  counts: number[]
}

/** Figures that differ by less than this differ only by rounding. */
export const ROUNDING = 1e-9

export async function clusterKinds(observations: Observation[]): Promise<ClusterKind[]> {
  const kinds = new Map<string, ClusterKind>()
  await mapInTurns([...groupBy(observations, ({ cluster }) => cluster).values()], (cluster) => {
    const { sums, counts } = totalsOf(cluster.map(({ terms }) => terms))
    const key = `${sums} ${counts}`
    kinds.set(key, { sums, counts, clusters: (kinds.get(key)?.clusters ?? 0) + 1 })
  })
  return [...kinds.values()]
}

export function totalsOf(questions: Observation['terms'][]): Pick<ClusterKind, 'sums' | 'counts'> {
  const byMean = (questions[0] ?? []).map((_, mean) =>
    questions.map((terms) => terms[mean] ?? null).filter((term) => term !== null),
  )
  return { sums: byMean.map(sum), counts: byMean.map(({ length }) => length) }
}

/** The average of the means, with `weights` clusters of each kind. NaN when a mean has no question. */
export function figureOf(kinds: ClusterKind[], weights = kinds.map(({ clusters }) => clusters)): number {
  const means = (kinds[0]?.sums ?? []).map((_, mean) => {
    let [total, count] = [0, 0]
    kinds.forEach(({ sums, counts }, kind) => {
      total += (weights[kind] ?? 0) * (sums[mean] ?? 0)
      count += (weights[kind] ?? 0) * (counts[mean] ?? 0)
    })
    return total / count
  })
  return sum(means) / means.length
}
