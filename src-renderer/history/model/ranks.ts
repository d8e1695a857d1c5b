import type { Retrieved } from '#shared/nouns/shown'
import type { Band } from './band'
import type { Spot, Strip } from './strip'

/** Where one of the things that a memory retrieved lies. */
export interface Rank extends Band {
  /** From 1. */
  rank: number
  start: Spot
}

export const ranksOf = (strip: Strip, retrieved: Retrieved[]): Rank[] =>
  retrieved.flatMap(({ from, to, span }, position) => {
    const index = strip.indexOf(from)
    const [first, last] = [strip.turns[index], strip.turns[strip.indexOf(to)]]
    if (!first || !last) return []
    const band =
      span && strip.isTimed
        ? { from: strip.placeOfTime(span.startMs), to: strip.placeOfTime(span.endMs) }
        : { from: first.from, to: last.to }
    return { ...band, rank: position + 1, start: { index, atMs: span?.startMs } }
  })
