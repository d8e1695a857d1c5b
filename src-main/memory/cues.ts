import { type History, isCue, isFootage, isMedia, type Part } from '#shared/nouns/history'
import type { PlacedTurn } from '#shared/nouns/references'
import type { RunConfig } from '#shared/nouns/run'
import type { Protocol, TrackRule } from '../benchmarks/benchmark'
import { MediaError } from '../media/sources'
import { isPicked, type SpansByTurn } from './spans'

interface Limits {
  cutoffMs: number | undefined
  spans?: SpansByTurn
  /** Sets aside the benchmark's rule, which keeps only the latest, as for what was retrieved. */
  keepsAll: boolean
}

/** The tracks that a run asks for. Model-written captions take the place of a track of captions. */
export function tracksOf(protocol: Protocol, config: RunConfig, turns: PlacedTurn[]): TrackRule[] {
  const isWritten = (part: Part) => isMedia(part) && isFootage(part) && part.captionedBy
  return (protocol.tracks?.(config) ?? []).filter(
    ({ describesFootage }) => !describesFootage || !turns.some(({ turn }) => turn.parts.some(isWritten)),
  )
}

/** Applies a benchmark's rules to the cues in `turns`. One that spans the cut-off tells of what follows it. */
export function pickCues(
  history: History,
  turns: PlacedTurn[],
  rules: TrackRule[],
  { cutoffMs = Infinity, spans, keepsAll }: Limits,
): Set<Part> {
  const picked = rules.flatMap(({ track, remedy, pick }) => {
    if (!hasTrack(history, track)) throw new MediaError(`${history.id} has no ${track}. ${remedy}`)
    const cues = turns
      .flatMap(({ turn }) => turn.parts.filter(isCue).filter(({ cue }) => isPicked(cue, spans?.get(turn))))
      .filter(({ cue }) => cue.track === track && cue.startMs < cutoffMs && cue.endMs <= cutoffMs)
    return keepsAll ? cues : pick(cues)
  })
  return new Set(picked)
}

export const hasTrack = ({ sessions }: History, track: string): boolean =>
  sessions.some(({ turns }) =>
    turns.some(({ parts }) => parts.some((part) => isCue(part) && part.cue.track === track)),
  )
