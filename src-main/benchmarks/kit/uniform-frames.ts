import { sum, unique } from '#shared/collections'
import { frameIndexAt } from '../../media/frames'
import type { Clip, FrameRule } from '../benchmark'
import { roundHalfEven } from './rounding'

/** `count` positions among `total`, from the first to the last. They repeat when there are too few. */
export const spreadEvenly = (total: number, count: number): number[] =>
  Array.from(
    { length: total && count },
    (_, step) => step && roundHalfEven((step * (total - 1)) / (count - 1)),
  )

/** The middles of `count` equal parts of a length. */
export const middlesOf = (length: number, count: number): number[] =>
  Array.from({ length: count }, (_, step) => ((step + 0.5) * length) / count)

/** Finds each of the rising `positions` in runs that are laid end to end. */
export function placeInRuns<Run extends { length: number }>(
  runs: Run[],
  positions: number[],
): { run: Run; index: number }[] {
  const places: { run: Run; index: number }[] = []
  let start = 0
  for (const run of runs) {
    const end = start + run.length
    for (
      let next = positions[places.length];
      next !== undefined && next < end;
      next = positions[places.length]
    )
      places.push({ run, index: next - start })
    start = end
  }
  return places
}

/** Spreads frames evenly over all that the clips hold. With `repeats`, a short video still gives the full count. */
export const uniformFrames = ({
  defaultCount,
  repeats,
}: {
  defaultCount: number
  repeats?: boolean
}): FrameRule => ({
  defaultCount,
  async pick({ clips, count, cutoffMs }) {
    const runs = (await Promise.all(clips.map((clip) => runsWithin(clip, cutoffMs)))).flat()
    const positions = spreadEvenly(sum(runs.map(({ length }) => length)), count)
    return placeInRuns(runs, repeats ? positions : unique(positions)).map(({ run, index }) => ({
      clip: run.clip,
      offsetMs: ((run.first + index) / run.fps) * 1000,
    }))
  },
})

/** The clip's frames that lie in some span and not after the cut-off, each of them once. */
async function runsWithin(clip: Clip, cutoffMs: number) {
  const { spans = [{ startMs: -Infinity, endMs: Infinity }] } = clip
  const info = await clip.probe()
  let free = 0
  return spans
    .toSorted((a, b) => a.startMs - b.startMs)
    .map(({ startMs, endMs }) => {
      const first = Math.max(free, Math.ceil(((startMs - clip.startMs) / 1000) * info.fps))
      const last = Math.min(info.frameCount - 1, frameIndexAt(info, Math.min(endMs, cutoffMs) - clip.startMs))
      free = Math.max(free, last + 1)
      return { clip, fps: info.fps, first, length: Math.max(0, last - first + 1) }
    })
}
