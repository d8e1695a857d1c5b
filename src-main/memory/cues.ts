import { type History, isCue, overlaps, type Part, type Span } from '#shared/nouns/history'
import type { PlacedTurn } from '#shared/nouns/references'
import type { TrackRule } from '../benchmarks/benchmark'
import { MediaError } from '../media/sources'

interface Limits {
  cutoffMs: number | undefined
  /** The stretches that the memory picked, when it shows nothing else. */
  spans: Span[] | undefined
  /** What was retrieved is sent whole; the benchmark's rule would keep only the latest of it. */
  isRetrieved: boolean
}

/** Applies a benchmark's rules to the cues in `turns`. One that spans the cut-off tells of what follows it. */
export function pickCues(
  history: History,
  turns: PlacedTurn[],
  rules: TrackRule[],
  { cutoffMs = Infinity, spans, isRetrieved }: Limits,
): Set<Part> {
  const picked = rules.flatMap(({ track, remedy, pick }) => {
    if (!hasTrack(history, track)) throw new MediaError(`${history.id} has no ${track}. ${remedy}`)
    const cues = turns
      .flatMap(({ turn }) => turn.parts.filter(isCue))
      .filter(({ cue }) => cue.track === track && cue.startMs < cutoffMs && cue.endMs <= cutoffMs)
      .filter(({ cue }) => spans?.some((span) => overlaps(span, cue)) ?? true)
    return isRetrieved ? cues : pick(cues)
  })
  return new Set(picked)
}

const hasTrack = ({ sessions }: History, track: string): boolean =>
  sessions.some(({ turns }) =>
    turns.some(({ parts }) => parts.some((part) => isCue(part) && part.cue.track === track)),
  )
