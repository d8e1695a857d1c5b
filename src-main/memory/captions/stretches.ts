import type { Span } from '#shared/nouns/history'

/** Less than this before a cut-off is not worth a call. */
const SHORTEST_CUT_MS = 1000

/**
 * The stretches of a clip that each get a caption, from its start. They are the same for every question, except
 * that the one in which a cut-off falls ends there. A short remainder joins the last.
 */
export function stretchesOf(lengthMs: number, stretchMs: number, cutoffMs: number): Span[] {
  const count = Math.max(1, Math.round(lengthMs / stretchMs))
  return Array.from({ length: count }, (_, at) => ({
    startMs: at * stretchMs,
    endMs: at === count - 1 ? lengthMs : (at + 1) * stretchMs,
  })).flatMap((stretch) => {
    if (stretch.endMs <= cutoffMs) return stretch
    return cutoffMs - stretch.startMs >= SHORTEST_CUT_MS ? { ...stretch, endMs: cutoffMs } : []
  })
}
