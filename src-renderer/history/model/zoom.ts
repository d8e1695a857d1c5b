import type { Moment, ZoomPath } from '#shared/nouns/zoom'
import type { Rank } from './ranks'
import type { Spot, Strip } from './strip'

export function spotOf(strip: Strip, { offsetMs, part, ...at }: Moment): Required<Omit<Spot, 'match'>> {
  const index = strip.indexOf(at)
  return { index, part, atMs: (strip.turns[index]?.startMs ?? 0) + offsetMs }
}

/** Where each window lies, numbered by its round. */
export const windowsOf = (strip: Strip, { rounds }: ZoomPath): Rank[] =>
  rounds.flatMap(({ windows }, round) =>
    windows.map(({ from, to }) => {
      const [start, end] = [spotOf(strip, from), spotOf(strip, to)]
      const last = strip.turns[end.index]
      // In a clip of unknown length, a window can only be drawn as all of it.
      const endPlace = last && last.endMs === last.startMs ? last.to : strip.placeOf(end)
      return { from: strip.placeOf(start), to: endPlace, rank: round + 1, start }
    }),
  )
