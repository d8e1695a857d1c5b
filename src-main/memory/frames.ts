import PQueue from 'p-queue'
import { groupBy } from '#shared/collections'
import { isFootage, isMedia, type MediaPart } from '#shared/nouns/history'
import { keyOfTurn, type PlacedTurn } from '#shared/nouns/references'
import type { Moment } from '#shared/nouns/zoom'
import type { Clip, FrameRule } from '../benchmarks/benchmark'
import type { LocateMedia } from '../library/locate-media'
import { locateOrFail } from '../library/missing-media'
import type { MediaStore } from '../media/media-store'
import { MediaError } from '../media/sources'
import type { SpansByTurn } from './spans'

/** A rule may probe every clip at once, and a history may have more than a process may open files. */
const PARALLEL_PROBES = 32

/** The frames to send of each piece of footage, oldest first. Offsets count from the start of its turn. */
export type FramesByPart = Map<MediaPart, { offsetMs: number; time?: string }[]>

interface Sampling {
  rule: FrameRule
  count: number
  cutoffMs: number | undefined
  spans: SpansByTurn
  options: Record<string, string>
  promptFields: Record<string, string>
  locate: LocateMedia
  media: MediaStore
}

/** Applies a benchmark's sampling rule to the footage in `turns`. */
export async function sampleFrames(turns: PlacedTurn[], sampling: Sampling): Promise<FramesByPart> {
  const { rule, count, cutoffMs = Infinity, spans, options, promptFields, locate, media } = sampling
  const probing = new PQueue({ concurrency: PARALLEL_PROBES })
  const footage = new Map<Clip, { part: MediaPart; turnStartMs: number }>()
  for (const { turn } of turns) {
    const turnStartMs = turn.startMs ?? 0
    for (const part of turn.parts.filter(isMedia).filter(isFootage)) {
      const [startMs, endMs] = [part.atMs ?? turnStartMs, part.atMs ?? turn.endMs]
      const probe = () => probing.add(async () => media.probe(locateOrFail(part, locate)))
      footage.set({ startMs, endMs, spans: spans.get(turn), probe }, { part, turnStartMs })
    }
  }

  const frames = await rule.pick({
    clips: [...footage.keys()],
    count,
    cutoffMs,
    options,
    promptFields,
  })
  const offsets: FramesByPart = new Map()
  for (const { clip, offsetMs } of frames) {
    const held = footage.get(clip)
    // The cut-off holds whatever a rule picks.
    if (!held || clip.startMs + offsetMs > cutoffMs) continue
    const ofPart = offsets.get(held.part) ?? []
    ofPart.push({ offsetMs: clip.startMs - held.turnStartMs + offsetMs })
    offsets.set(held.part, ofPart)
  }
  if (!offsets.size && rule.remedyForNoFootage)
    throw new MediaError(`There is no video from before this question. ${rule.remedyForNoFootage}`)
  return offsets
}

/** Frames that a memory chose itself. */
export function framesAt(turns: PlacedTurn[], chosen: (Moment & { time: string })[]): FramesByPart {
  const byTurn = groupBy(
    chosen.toSorted((a, b) => a.offsetMs - b.offsetMs),
    keyOfTurn,
  )
  return new Map(
    turns.flatMap(({ at, turn }) =>
      [...groupBy(byTurn.get(keyOfTurn(at)) ?? [], ({ part }) => turn.parts[part])].flatMap(
        ([part, frames]) => (part && isMedia(part) ? [[part, frames] as const] : []),
      ),
    ),
  )
}
