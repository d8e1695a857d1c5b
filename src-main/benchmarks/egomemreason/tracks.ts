import type { CuePart } from '#shared/nouns/history'
import type { Protocol, TrackRule } from '../benchmark'
import { packedTime } from './clock'
import { captionTrack, TRANSCRIPT_TRACK } from './cues'

/** In characters, shared equally when both kinds are sent. */
const BUDGET = 4000

export interface Layout {
  line(part: CuePart): string
  separator: string
}

export const CAPTIONS: Layout = {
  line: ({ cue, text }) => `[${packedTime(cue.startMs)}] ${text}`,
  separator: '\n\n',
}
export const TRANSCRIPT: Layout = { line: ({ text }) => text, separator: '\n' }

export const layOut = (cues: CuePart[], { line, separator }: Layout): string => cues.map(line).join(separator)

/** All that fit, or else whole cues from the newest back, and at least one. */
export function newestWithin(budget: number, cues: CuePart[], { line, separator }: Layout): CuePart[] {
  const kept: CuePart[] = []
  let cost = 0
  for (const part of cues.toReversed()) {
    cost += [...line(part)].length + separator.length
    // Upstream charges every cue a separator, but only once it has found the whole text too long.
    const allowance = kept.length === cues.length - 1 ? budget + separator.length : budget
    if (cost > allowance && kept.length) break
    kept.unshift(part)
  }
  return kept
}

export const tracks: NonNullable<Protocol['tracks']> = ({
  input,
  options: { transcript, captionLength = '3min' },
}) => {
  const wanted = [
    {
      isOn: input === 'captions' || input === 'both',
      track: captionTrack(captionLength),
      layout: CAPTIONS,
      place: `captions/<wearer>/<wearer>_${captionLength}.json`,
    },
    {
      isOn: transcript === 'on',
      track: TRANSCRIPT_TRACK,
      layout: TRANSCRIPT,
      place: 'EgoLifeCap/Transcript',
    },
  ].filter(({ isOn }) => isOn)
  return wanted.map(
    ({ track, layout, place }): TrackRule => ({
      track,
      describesFootage: layout === CAPTIONS,
      remedy: `Put ${place} in the media folder and add the dataset again, or run without.`,
      pick: (cues) => newestWithin(BUDGET / wanted.length, cues, layout),
    }),
  )
}
