import type { MediaPart, Turn } from '#shared/nouns/history'
import { locateOrFail } from '../library/missing-media'
import type { VideoInfo } from '../media/sources'
import type { MemorySetup } from './memory'

export interface MeasuredClip {
  file: string
  lengthMs: number
  /** Absent where an estimate took the history's word for the length. */
  info?: VideoInfo
}

/** How long the history says a turn lasts, if it does. */
export const statedLengthOf = ({ startMs = 0, endMs = Infinity }: Partial<Turn>): number => endMs - startMs

/** Measures each clip once. A clip that is longer than its turn ends with the turn. */
export function clipMeasurer({ index, media, assistants }: MemorySetup) {
  const measured = new WeakMap<MediaPart, MeasuredClip>()
  return async (part: MediaPart, turn: Partial<Turn> = {}): Promise<MeasuredClip> => {
    const known = measured.get(part)
    if (known) return known
    const [file, statedMs] = [locateOrFail(part, index.locate), statedLengthOf(turn)]
    // An estimate cannot wait for a week of clips to be opened.
    const info = await (assistants.isDryRun && statedMs < Infinity ? media.probed(file) : media.probe(file))
    const clip = { file, info, lengthMs: Math.min(statedMs, info?.durationMs ?? Infinity) }
    measured.set(part, clip)
    return clip
  }
}

export type MeasureClip = ReturnType<typeof clipMeasurer>
