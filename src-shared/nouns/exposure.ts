import { type EvidencePointer, finestEvidence, pointsAt } from './evidence'
import { type History, isCue, isFootage } from './history'
import { isSameTurn, type PartRef, type PlacedTurn, rangeHolds, type TurnRef, turnsOf } from './references'
import type { Coverage, DropReason, Place, Shown } from './shown'

/** How one piece of a history reached the model. */
export type Exposure = 'original' | 'derived' | 'none'

const covers = (place: Place, at: TurnRef, part?: number) =>
  place.kind === 'turns'
    ? rangeHolds(place, at)
    : place.kind === 'part' && isSameTurn(place, at) && place.part === part

export const isTurnSent = (shown: Shown, at: TurnRef): boolean =>
  shown.sent.some((range) => rangeHolds(range, at))

/** Why a turn, or one part of it, did not reach the model. */
export const dropReasonOf = (shown: Shown, at: TurnRef, part?: number): DropReason | undefined =>
  shown.dropped.find(({ place }) => covers(place, at, part))?.reason

export const frameOffsetsOf = (shown: Shown, at: PartRef): number[] =>
  shown.frames?.find((frames) => isSameTurn(frames, at) && frames.part === at.part)?.offsetsMs ?? []

/** A video counts as seen only if a frame was taken from it; with a span, from inside that span. */
export function partExposure(
  shown: Shown,
  { at, turn }: PlacedTurn,
  part: number,
  span = { startMs: -Infinity, endMs: Infinity },
): Exposure {
  if (shown.derived.some(({ place }) => covers(place, at, part))) return 'derived'
  if (!isTurnSent(shown, at) || dropReasonOf(shown, at, part)) return 'none'
  const held = turn.parts[part]
  if (held && isCue(held)) return 'none'
  if (!held || !isFootage(held)) return 'original'
  const times = frameOffsetsOf(shown, { ...at, part }).map((offsetMs) => (turn.startMs ?? 0) + offsetMs)
  return times.some((atMs) => span.startMs <= atMs && atMs <= span.endMs) ? 'original' : 'none'
}

export function coverageOf(
  history: History,
  evidence: EvidencePointer[] | null,
  shown: Shown | null,
): Coverage {
  if (!evidence || !shown || shown.isSentUnknown) return 'unknown'
  const turns = turnsOf(history)
  const exposures = finestEvidence(evidence).flatMap((pointer) => pointerExposures(pointer, turns, shown))
  if (!exposures.length) return 'unknown'
  if (exposures.every((exposure) => exposure === 'none')) return 'not-shown'
  // Evidence is of no use to a model that was not given the question's own picture.
  if (exposures.includes('none') || shown.dropped.some(({ place }) => place.kind === 'question'))
    return 'partial'
  return exposures.includes('derived') || shown.derived.some(({ place }) => place.kind === 'question')
    ? 'derived'
    : 'shown'
}

function pointerExposures(pointer: EvidencePointer, turns: PlacedTurn[], shown: Shown): Exposure[] {
  const pointedAt = turns.filter((placed) => pointsAt(pointer, placed))
  if (pointer.kind === 'media') return pointedAt.map((placed) => partExposure(shown, placed, pointer.part))
  if (pointer.kind !== 'span') {
    return pointedAt.flatMap((placed) =>
      placed.turn.parts.map((_, part) => partExposure(shown, placed, part)),
    )
  }
  // One frame inside a span shows it; a transcript or caption of the same moments only tells of it.
  const exposures = pointedAt.flatMap((placed) =>
    placed.turn.parts.map(({ kind }, part) => {
      const exposure = partExposure(shown, placed, part, pointer)
      return kind === 'text' && exposure === 'original' ? 'derived' : exposure
    }),
  )
  return (['original', 'derived', 'none'] as const)
    .filter((exposure) => exposures.includes(exposure))
    .slice(0, 1)
}
