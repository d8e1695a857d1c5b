import { isFootage, isMedia, type MediaPart } from '#shared/nouns/history'
import { clamp } from './band'
import type { Spot, Strip } from './strip'

/** A video, or one picture of a history that was recorded as stills. */
export interface Clip {
  media: MediaPart
  index: number
  part: number
  startMs: number
  /** Equal to `startMs` for a still, and while the length is not known. */
  endMs: number
}

export interface Playhead {
  /** Its position among the clips. */
  clip: number
  offsetMs: number
}

/** The clips of a history that is watched. One that is read has none, even with a video in its chat. */
export function clipsOf(strip: Strip): Clip[] {
  if (strip.turns.some(({ turn }) => turn.role === 'assistant')) return []
  const clipsWhere = (test: (media: MediaPart) => boolean) =>
    strip.turns.flatMap(({ turn, startMs, endMs }, index) =>
      turn.parts.flatMap((media, part) =>
        isMedia(media) && test(media)
          ? { media, index, part, startMs: media.atMs ?? startMs, endMs: media.atMs ?? endMs }
          : [],
      ),
    )
  const isMostOfIt = (clips: Clip[]) => clips.length * 2 >= strip.turns.length
  const footage = clipsWhere(isFootage)
  if (footage.length) return strip.isTimed || isMostOfIt(footage) ? footage : []
  const pictures = strip.isTimed ? clipsWhere(({ kind }) => kind === 'image') : []
  return isMostOfIt(pictures) ? pictures : []
}

/** Where to play from. In a gap between recordings that is the end of the last one, so never the future. */
export function playheadAt(strip: Strip, clips: Clip[], spot: Spot): Playhead {
  const atMs = spot.atMs ?? strip.turns[spot.index]?.startMs ?? 0
  const named = clips.findIndex(({ index, part }) => index === spot.index && part === spot.part)
  const latest = strip.isTimed
    ? clips.findLastIndex(({ startMs }) => startMs <= atMs)
    : clips.findLastIndex(({ index }) => index <= spot.index)
  const clip = named >= 0 ? named : Math.max(0, latest)
  const { startMs = 0, endMs = 0, media } = clips[clip] ?? {}
  const isLengthUnknown = endMs === startMs && media?.kind === 'video'
  return { clip, offsetMs: clamp(atMs - startMs, 0, isLengthUnknown ? Infinity : endMs - startMs) }
}

/** Of the same rule that picks a model's frames: frame `n` starts at `n / fps`. */
export const frameAt = (offsetMs: number, fps: number): number => Math.floor((offsetMs / 1000) * fps + 1e-6)

/** A player sent to a frame's very start may round down to the frame before. */
export const middleOfFrame = (frame: number, fps: number): number => ((frame + 0.5) / fps) * 1000
