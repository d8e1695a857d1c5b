/** Positions among the passages, best first. */
export type Ranking = { position: number; score: number }[]

const FUSION_OFFSET = 60

/** Of two with the same score the earlier comes first, so a ranking is the same on every machine. */
const bestFirst = (ranking: Ranking) => ranking.sort((a, b) => b.score - a.score || a.position - b.position)

export const ranked = (scores: number[]): Ranking =>
  bestFirst(scores.map((score, position) => ({ position, score })))

/** Reciprocal rank fusion (Cormack, Clarke and Büttcher, 2009), which needs no common scale of scores. */
export function fuse(rankings: Ranking[]): Ranking {
  const scores = new Map<number, number>()
  for (const ranking of rankings) {
    ranking.forEach(({ position }, at) => {
      scores.set(position, (scores.get(position) ?? 0) + 1 / (FUSION_OFFSET + at + 1))
    })
  }
  return bestFirst([...scores].map(([position, score]) => ({ position, score })))
}
