import { isFootage, isMedia, type MediaPart, type Span } from '#shared/nouns/history'
import type { PlacedTurn } from '#shared/nouns/references'
import type { Clip, FrameRule } from '../benchmarks/benchmark'
import type { LocateMedia } from '../library/locate-media'
import type { MediaStore } from '../media/media-store'
import { MediaError } from '../media/sources'

export const missingMediaMessage = (part: MediaPart): string =>
  `The ${part.kind} ${part.path || '(no path given)'} is missing from the dataset's folders.`

interface Sampling {
  rule: FrameRule
  count: number
  cutoffMs: number | undefined
  /** Given only when the memory shows nothing else. */
  spans: Span[] | undefined
  options: Record<string, string>
  promptFields: Record<string, string>
  locate: LocateMedia
  media: MediaStore
}

/** Applies a benchmark's sampling rule to the footage in `turns`. Offsets count from the start of each turn. */
export async function sampleFrames(
  turns: PlacedTurn[],
  sampling: Sampling,
): Promise<Map<MediaPart, number[]>> {
  const { rule, count, cutoffMs = Infinity, spans, options, promptFields } = sampling
  const footage = new Map<Clip, { part: MediaPart; turnStartMs: number }>()
  for (const { turn } of turns) {
    const turnStartMs = turn.startMs ?? 0
    for (const part of turn.parts.filter(isMedia).filter(isFootage)) {
      const [startMs, endMs] = [part.atMs ?? turnStartMs, part.atMs ?? turn.endMs]
      footage.set({ startMs, endMs, probe: () => probe(part, sampling) }, { part, turnStartMs })
    }
  }

  const frames = await rule.pick({
    clips: [...footage.keys()],
    count,
    cutoffMs,
    spans,
    options,
    promptFields,
  })
  const offsets = new Map<MediaPart, number[]>()
  for (const { clip, offsetMs } of frames) {
    const held = footage.get(clip)
    // The cut-off holds whatever a rule picks.
    if (!held || clip.startMs + offsetMs > cutoffMs) continue
    offsets.set(held.part, [...(offsets.get(held.part) ?? []), clip.startMs - held.turnStartMs + offsetMs])
  }
  if (!offsets.size && rule.remedyForNoFootage)
    throw new MediaError(`There is no video from before this question. ${rule.remedyForNoFootage}`)
  return offsets
}

async function probe(part: MediaPart, { locate, media }: Sampling) {
  const file = locate(part.path)
  if (file) return media.probe(file)
  throw new MediaError(`${missingMediaMessage(part)} Download it, or add the dataset with --media-dir.`)
}
