import { overlaps, type Span, type Turn } from '#shared/nouns/history'
import { keyOfTurn, type PlacedTurn } from '#shared/nouns/references'
import type { Piece } from './memory'

/** The stretches that a memory picked of each turn, in order and apart. A turn that is not here counts whole. */
export type SpansByTurn = Map<Turn, Span[]>

/** By turn, since the clips of an untimed history all start at 0. */
export function spansByTurn(pieces: Piece[], kept: PlacedTurn[]): SpansByTurn {
  if (!pieces.some(({ spans }) => spans)) return new Map()
  const picked = new Map<string, Span[]>()
  const whole = new Set<string>()
  for (const { turns, spans } of pieces) {
    for (const key of turns.map(({ at }) => keyOfTurn(at))) {
      if (spans) picked.set(key, [...(picked.get(key) ?? []), ...spans])
      else whole.add(key)
    }
  }
  return new Map(
    kept.flatMap(({ at, turn }) => {
      const spans = !whole.has(keyOfTurn(at)) && picked.get(keyOfTurn(at))
      return spans ? [[turn, joined(spans)]] : []
    }),
  )
}

function joined(spans: Span[]): Span[] {
  const apart: Span[] = []
  for (const { startMs, endMs } of spans.toSorted((a, b) => a.startMs - b.startMs)) {
    const last = apart.at(-1)
    if (last && startMs <= last.endMs) last.endMs = Math.max(last.endMs, endMs)
    else apart.push({ startMs, endMs })
  }
  return apart
}

export const isPicked = (stretch: Span, spans: Span[] | undefined): boolean =>
  spans?.some((span) => overlaps(span, stretch)) ?? true
