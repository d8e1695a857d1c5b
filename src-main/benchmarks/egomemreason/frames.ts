import { sum, unique } from '#shared/collections'
import type { Clip, Frame, FrameRule } from '../benchmark'
import { placeInRuns, spreadEvenly } from '../kit/uniform-frames'
import { CLIP_MS, HOUR_MS } from './clock'

/** Evenly over one frame for each recorded second up to the query time, as the authors' Gemini runner samples. */
export const frames: FrameRule = {
  defaultCount: 512,
  remedyForNoFootage:
    'Download the EgoLife clips and add the dataset again with --media-dir, or run with --input text to ask without video.',

  async pick({ clips, count, cutoffMs, options: { window = 'week' } }) {
    const fromMs = window === 'week' ? -Infinity : cutoffMs - Number.parseFloat(window) * HOUR_MS
    const runs = clips.flatMap((clip, at) => {
      const { startMs, endMs = startMs, spans = [{ startMs: -Infinity, endMs: Infinity }] } = clip
      const isWhole = runsOnInto(clip, clips[at + 1])
      return spans.map((span) => {
        const first = Math.max(0, Math.ceil((Math.max(fromMs, span.startMs) - startMs) / 1000))
        const untilMs = Math.min(cutoffMs, span.endMs - 1)
        const last = Math.min(lastSecondOf(endMs - startMs), Math.floor((untilMs - startMs) / 1000))
        return { clip, first, length: Math.max(0, last - first + 1), isWhole }
      })
    })
    const positions = unique(spreadEvenly(sum(runs.map(({ length }) => length)), count))
    const picked = await Promise.all(
      placeInRuns(runs, positions).map(async ({ run: { clip, first, isWhole }, index }): Promise<Frame> => {
        const second = first + index
        const lastSecond = isWhole || second === 0 ? second : lastSecondOf((await clip.probe()).durationMs)
        return { clip, offsetMs: Math.min(second, lastSecond) * 1000 }
      }),
    )
    return picked.filter(
      ({ clip, offsetMs }, at) => clip !== picked[at - 1]?.clip || offsetMs !== picked[at - 1]?.offsetMs,
    )
  },
}

const lastSecondOf = (durationMs: number) => Math.max(0, Math.ceil(durationMs / 1000) - 1)

/** Only a clip that ends a recording can be shorter than its name suggests, so no other is probed. */
const runsOnInto = (clip: Clip, next: Clip | undefined) =>
  next !== undefined && next.startMs === clip.endMs && next.startMs % CLIP_MS === 0
