import { groupBy } from '#shared/collections'

/**
 * One question's part in a figure that is the average of a few means. Accuracy has one mean; a macro average has one
 * for each category. A question has a term for each of them, which is null where it does not count.
 */
export interface Observation {
  /** Questions of one cluster are not independent, so they are only ever drawn together. */
  cluster: string
  terms: (number | null)[]
}

/** One mean's numerator and denominator, by cluster. */
export interface ClusterTotals {
  sums: Float64Array
  counts: Float64Array
}

/** The totals of each mean. With them, working the figure out again costs a step a cluster, not a step a question. */
export function clusterTotals(observations: Observation[]): ClusterTotals[] {
  const clusters = [...groupBy(observations, ({ cluster }) => cluster).values()]
  return (observations[0]?.terms ?? []).map((_, mean) => {
    const total = (amountOf: (term: number | null) => number) =>
      Float64Array.from(clusters, (cluster) =>
        cluster.reduce((sum, { terms }) => sum + amountOf(terms[mean] ?? null), 0),
      )
    return { sums: total((term) => term ?? 0), counts: total((term) => Number(term !== null)) }
  })
}

export const clusterCount = (totals: ClusterTotals[]): number => totals[0]?.sums.length ?? 0

/** The average of the means, with each cluster counted `weights` times. NaN when a mean has no question. */
export function figureOf(totals: ClusterTotals[], weights?: Uint32Array): number {
  let figure = 0
  for (const { sums, counts } of totals) {
    let [sum, count] = [0, 0]
    for (let cluster = 0; cluster < sums.length; cluster++) {
      const weight = weights?.[cluster] ?? 1
      sum += weight * (sums[cluster] ?? 0)
      count += weight * (counts[cluster] ?? 0)
    }
    figure += sum / count
  }
  return figure / totals.length
}
