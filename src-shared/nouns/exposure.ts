import { type EvidencePointer, finestEvidence, pointsAt } from './evidence'
import { type History, isCue, isFootage, isMedia, overlaps, type Span } from './history'
import { isSameTurn, type PartRef, type PlacedTurn, rangeHolds, type TurnRef, turnsOf } from './references'
import type { Coverage, Derived, DropReason, Place, Shown } from './shown'

/** How one piece of a history reached the model. */
export type Exposure = 'original' | 'derived' | 'none' | 'unknown'

/** The same in full: the form it came in, or what kept it out. */
export type Fate =
  | { exposure: 'original' }
  | ({ exposure: 'derived' } & Pick<Derived, 'form' | 'writer'>)
  | { exposure: 'none'; reason: DropReason | 'between-frames' }
  | { exposure: 'unknown' }

/** A part of a turn that is evidence, or a span of time with the part that showed most of it. */
export interface EvidencePiece {
  pointer: EvidencePointer
  placed: PlacedTurn
  part: number
  fate: Fate
}

const BEST_FIRST: Exposure[] = ['original', 'derived', 'unknown', 'none']

const ALL_TIME: Span = { startMs: -Infinity, endMs: Infinity }

const covers = (place: Place, at: TurnRef, part?: number) =>
  place.kind === 'turns'
    ? rangeHolds(place, at)
    : place.kind === 'part' && isSameTurn(place, at) && place.part === part

/** A summary or a memory that names no turn may tell of any. */
const isUntraced = ({ place, form }: Derived) =>
  form !== 'caption' && place.kind !== 'turns' && place.kind !== 'part'

/** A caption of one stretch tells nothing of another. Evidence may be a single moment. */
const tellsOf = ({ span: told }: Derived, span: Span | undefined) =>
  !told || !span || overlaps(told, { ...span, endMs: Math.max(span.endMs, span.startMs + 1) })

const isTurnSent = (shown: Shown, at: TurnRef): boolean => shown.sent.some((range) => rangeHolds(range, at))

/** Why a turn, or one part of it, did not reach the model. */
export const dropReasonOf = (shown: Shown, at: TurnRef, part?: number): DropReason | undefined =>
  shown.dropped.find(({ place }) => covers(place, at, part))?.reason

export const frameOffsetsOf = (shown: Shown, at: PartRef): number[] =>
  shown.frames?.find((frames) => isSameTurn(frames, at) && frames.part === at.part)?.offsetsMs ?? []

/** From 1. Null for what was not retrieved, and undefined where the memory retrieves nothing. */
export function rankOf(
  { retrieved }: Shown,
  at: TurnRef,
  { startMs, endMs } = ALL_TIME,
): number | null | undefined {
  if (!retrieved) return undefined
  const place = retrieved.findIndex(
    ({ span = ALL_TIME, ...range }) => rangeHolds(range, at) && span.startMs <= endMs && startMs < span.endMs,
  )
  return place < 0 ? null : place + 1
}

export const partExposure = (shown: Shown, placed: PlacedTurn, part: number, span?: Span): Exposure =>
  partFate(shown, placed, part, span).exposure

function partFate(shown: Shown, placed: PlacedTurn, part: number, span?: Span): Fate {
  const ofPart = shown.derived.filter(({ place }) => covers(place, placed.at, part))
  const retellings = ofPart.filter((derived) => tellsOf(derived, span))
  // What is recorded of the part itself stands in for it. A summary of its turn may come beside the original.
  const standIn = retellings.find(({ place, isBesideOriginal }) => place.kind === 'part' && !isBesideOriginal)
  const own = standIn ? undefined : originalFate(shown, placed, part, span)
  if (own?.exposure === 'original') return own
  // What is told of a turn cannot tell of a part that its writer was not given.
  const unread = shown.dropped.find(({ place }) => place.kind === 'part' && covers(place, placed.at, part))
  if (unread && !standIn) return { exposure: 'none', reason: unread.reason }
  const told = standIn ?? retellings[0]
  if (told) return { exposure: 'derived', form: told.form, writer: told.writer }
  // No frame of it was sent, and only the captions of other stretches.
  if (ofPart.some(({ isBesideOriginal }) => !isBesideOriginal))
    return { exposure: 'none', reason: 'not-recalled' }
  const isOutOfReach = own?.exposure === 'none' && own.reason === 'after-cutoff'
  return own && (isOutOfReach || !shown.derived.some(isUntraced)) ? own : { exposure: 'unknown' }
}

/** A video counts as seen only if a frame was taken from it; with a span, from inside that span. */
function originalFate(shown: Shown, { at, turn }: PlacedTurn, part: number, span = ALL_TIME): Fate {
  const reason = dropReasonOf(shown, at, part)
  if (reason) return { exposure: 'none', reason }
  if (!isTurnSent(shown, at)) return { exposure: 'unknown' }
  const held = turn.parts[part]
  if (held && isCue(held)) return { exposure: 'none', reason: 'modality' }
  if (!held || !isFootage(held)) return { exposure: 'original' }
  const times = frameOffsetsOf(shown, { ...at, part }).map((offsetMs) => (turn.startMs ?? 0) + offsetMs)
  if (times.some((atMs) => span.startMs <= atMs && atMs <= span.endMs)) return { exposure: 'original' }
  // A memory may have retrieved only other moments of this clip.
  return { exposure: 'none', reason: rankOf(shown, at, span) === null ? 'not-recalled' : 'between-frames' }
}

export function evidencePieces(history: History, evidence: EvidencePointer[], shown: Shown): EvidencePiece[] {
  const turns = turnsOf(history)
  return finestEvidence(evidence).flatMap((pointer) => {
    const pieces = turns
      .filter((placed) => pointsAt(pointer, placed))
      .flatMap((placed) => piecesIn(placed, pointer, shown))
    return pointer.kind === 'span' ? bestOfSpan(pieces) : pieces
  })
}

function piecesIn(placed: PlacedTurn, pointer: EvidencePointer, shown: Shown): EvidencePiece[] {
  const { parts } = placed.turn
  const span = pointer.kind === 'span' ? pointer : undefined
  const isAllCues = parts.every(isCue)
  return parts.flatMap((held, part) => {
    if (pointer.kind === 'media' && pointer.part !== part) return []
    if (span && isCue(held) && (held.cue.endMs < span.startMs || span.endMs < held.cue.startMs) && !isAllCues)
      return []
    const fate = partFate(shown, placed, part, span)
    // A transcript that the run did not ask for takes nothing from the footage beside it.
    return isCue(held) && fate.exposure === 'none' && !isAllCues ? [] : [{ pointer, placed, part, fate }]
  })
}

/** One frame inside a span shows it; words about the same moments of a recording only tell of it. */
function bestOfSpan(pieces: EvidencePiece[]): EvidencePiece[] {
  const isRecording = ({ placed, part }: EvidencePiece) =>
    placed.turn.parts.slice(part, part + 1).some(isMedia)
  const hasRecording = pieces.some(isRecording)
  const place = ({ fate }: EvidencePiece) => BEST_FIRST.indexOf(fate.exposure)
  return pieces
    .map((piece): EvidencePiece => {
      const onlyTells = hasRecording && !isRecording(piece) && piece.fate.exposure === 'original'
      return onlyTells ? { ...piece, fate: { exposure: 'derived', form: 'caption' } } : piece
    })
    .sort((a, b) => place(a) - place(b))
    .slice(0, 1)
}

export function coverageOf(
  history: History,
  evidence: EvidencePointer[] | null,
  shown: Shown | null,
): Coverage {
  if (!evidence || !shown || shown.isSentUnknown) return 'unknown'
  const exposures = new Set(evidencePieces(history, evidence, shown).map(({ fate }) => fate.exposure))
  if (!exposures.has('original') && !exposures.has('derived'))
    return exposures.has('none') && !exposures.has('unknown') ? 'not-shown' : 'unknown'
  // Evidence is of no use to a model that was not given the question's own picture.
  if (exposures.has('none') || shown.dropped.some(({ place }) => place.kind === 'question')) return 'partial'
  if (exposures.has('unknown')) return 'unknown'
  return exposures.has('derived') || shown.derived.some(isOwnCaption) ? 'derived' : 'shown'
}

/** Stands for a picture or recording of the question itself. */
export const isOwnCaption = ({ place, form, isBesideOriginal }: Derived): boolean =>
  place.kind === 'question' && form === 'caption' && !isBesideOriginal
