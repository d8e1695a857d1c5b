import { allInTheEnd } from '#main/calls/all-in-the-end'
import { sum, unique } from '#shared/collections'
import { isFootage, isMedia, type MediaPart, type Span, type Turn } from '#shared/nouns/history'
import type { PartRef } from '#shared/nouns/references'
import type { Moment } from '#shared/nouns/zoom'
import { middlesOf, placeInRuns, spreadEvenly } from '../../benchmarks/kit/uniform-frames'
import { frameIndexAt } from '../../media/frames'
import { type MeasureClip, statedLengthOf } from '../clip-lengths'
import type { Recollection } from '../memory'

/** Stills are taken about once a second. */
const STILL_MS = 1000
/** Where a sample meets frames that were seen already, ever finer ones are tried. */
const DENSITIES = [1, 2, 4]

interface ReelClip extends Span {
  ref: PartRef
  part: MediaPart
  turn: Turn
}

export interface ReelFrame {
  moment: Moment
  /** On the reel's clock. */
  atMs: number
  part: MediaPart
}

/**
 * All the footage before a question, on one clock: the history's, or else with its clips laid end to end.
 * It ends at the cut-off, so nothing that is asked of it can reach further. It gives no frame twice.
 */
export class Reel {
  private readonly given = new Set<string>()

  private constructor(
    private readonly clips: ReelClip[],
    private readonly measure: MeasureClip,
  ) {}

  static async of({ turns, question }: Recollection, measure: MeasureClip): Promise<Reel> {
    const { cutoffMs = Infinity } = question
    const filmed = turns.filter(({ turn }) => turn.parts.some(isFootage))
    const isTimed = filmed.every(({ turn }) => turn.startMs !== undefined)
    const clips: ReelClip[] = []
    for (const { at, turn } of filmed) {
      for (const [position, part] of turn.parts.entries()) {
        if (!isMedia(part) || !isFootage(part)) continue
        const statedMs = part.kind === 'video' ? statedLengthOf(turn) : STILL_MS
        const lengthMs = statedMs < Infinity ? statedMs : (await measure(part, turn)).lengthMs
        const startMs = (isTimed ? (part.atMs ?? turn.startMs) : clips.at(-1)?.endMs) ?? 0
        const endMs = Math.min(startMs + lengthMs, cutoffMs)
        if (endMs > startMs) clips.push({ ref: { ...at, part: position }, part, turn, startMs, endMs })
      }
    }
    return new Reel(
      clips.sort((a, b) => a.startMs - b.startMs),
      measure,
    )
  }

  /** The part of a window from its first footage to its last; undefined where it has none. */
  clamp(window: Span): (Span & { from: Moment; to: Moment }) | undefined {
    const runs = this.runsIn(window)
    const [first, last] = [runs[0], runs.at(-1)]
    if (!first || !last) return undefined
    const [startMs, endMs] = [first.startMs, last.startMs + last.length]
    return { startMs, endMs, from: momentIn(first.clip, startMs), to: momentIn(last.clip, endMs) }
  }

  /** Up to `count` new frames, evenly over the footage in a window. */
  async take(window: Span, count: number): Promise<ReelFrame[]> {
    let fresh: ReelFrame[] = []
    for (const density of DENSITIES) {
      if (fresh.length < count) fresh = await this.newFrames(window, count * density)
    }
    const taken = unique(spreadEvenly(fresh.length, count)).flatMap((at) => fresh[at] ?? [])
    for (const frame of taken) this.given.add(keyOf(frame))
    return taken
  }

  private async newFrames(window: Span, count: number): Promise<ReelFrame[]> {
    const runs = this.runsIn(window)
    const places = placeInRuns(runs, middlesOf(sum(runs.map(({ length }) => length)), count))
    const frames = await allInTheEnd(
      places.map(({ run, index }) => this.frameAt(run.clip, run.startMs + index)),
    )
    const distinct = new Map(frames.map((frame) => [keyOf(frame), frame]))
    return [...distinct].flatMap(([key, frame]) => (this.given.has(key) ? [] : frame))
  }

  /** The frame on show at a time, which never starts later. A clip may be shorter than its turn. */
  private async frameAt(clip: ReelClip, wantedMs: number): Promise<ReelFrame> {
    const { part, turn, startMs } = clip
    let offsetMs = 0
    if (part.kind === 'video') {
      const { info } = await this.measure(part, turn)
      offsetMs = info
        ? (Math.min(frameIndexAt(info, wantedMs - startMs), info.frameCount - 1) / info.fps) * 1000
        : wantedMs - startMs
    }
    const moment = { ...clip.ref, offsetMs: leadOf(clip) + offsetMs }
    return { moment, atMs: startMs + offsetMs, part }
  }

  private runsIn(window: Span) {
    return this.clips.flatMap((clip) => {
      const startMs = Math.max(clip.startMs, window.startMs)
      const length = Math.min(clip.endMs, window.endMs) - startMs
      return length > 0 ? { clip, startMs, length } : []
    })
  }
}

/** From the start of its turn to its own. */
const leadOf = ({ part, turn }: ReelClip) => (part.atMs === undefined ? 0 : part.atMs - (turn.startMs ?? 0))

const momentIn = (clip: ReelClip, atMs: number): Moment => ({
  ...clip.ref,
  offsetMs: leadOf(clip) + atMs - clip.startMs,
})

const keyOf = ({ moment }: ReelFrame) => Object.values(moment).join()
