import { clockOf } from '#shared/clock'
import { ellipsis, formatOffset, plural } from '#shared/format'
import { type EvidencePointer, pointsAt } from '#shared/nouns/evidence'
import {
  type History,
  isFootage,
  type MediaPart,
  type Part,
  type Span,
  speakerOf,
} from '#shared/nouns/history'
import type { PlacedTurn } from '#shared/nouns/references'
import type { Exhibit, Passage } from './case'

export const MAX_TEXT_LENGTH = 3000
const MAX_PARTS = 8
const CLIP_MS = { least: 3000, most: 10_000 }

export const exhibitOf = (part: MediaPart): Exhibit => ({
  part,
  name: [part.kind, part.label].filter(Boolean).join(' '),
  caption: part.caption && ellipsis(part.caption, MAX_TEXT_LENGTH),
})

export function placeOf(history: History, { at, turn }: PlacedTurn): string {
  const details = [
    `Session ${at.session + 1}, turn ${at.turn + 1}`,
    history.sessions[at.session]?.date,
    turn.id,
    turn.startMs ? `from ${clockOf(history).moment(turn.startMs)}` : null,
    (turn.speaker || !turn.parts.some(isFootage)) && speakerOf(turn),
  ]
  return details.filter(Boolean).join(' · ')
}

/** What a turn holds of the evidence. Of a recording, that is only the moments that the evidence names. */
export function evidencePassage(placed: PlacedTurn, evidence: EvidencePointer[]): Passage {
  const { parts, startMs = 0, endMs = Infinity } = placed.turn
  const spans = evidence.flatMap((pointer) =>
    pointer.kind === 'span' && pointsAt(pointer, placed) ? pointer : [],
  )
  const inFile = (spans.length ? spans : [{ startMs, endMs }]).map((span) => ({
    startMs: Math.max(span.startMs, startMs) - startMs,
    endMs: Math.min(span.endMs, endMs) - startMs,
  }))
  const pieces = parts
    .filter((part) => !spans.length || spans.some((span) => isDuring(part, span)))
    .flatMap((part): Passage => {
      if (part.kind === 'text') return [ellipsis(part.text, MAX_TEXT_LENGTH)]
      return part.kind === 'video' ? inFile.map((span) => clipOf(part, span)) : [exhibitOf(part)]
    })
  const more = pieces.length - MAX_PARTS
  return more > 0 ? [...pieces.slice(0, MAX_PARTS), `And ${plural(more, 'more part')}.`] : pieces
}

/** A part without a time of its own lasts as long as its turn. */
function isDuring(part: Part, span: Span): boolean {
  if (part.kind === 'text')
    return !part.cue || (part.cue.startMs <= span.endMs && span.startMs <= part.cue.endMs)
  return part.atMs === undefined || (span.startMs <= part.atMs && part.atMs <= span.endMs)
}

/** A long span gives its start, and an instant the seconds around it. */
function clipOf(part: MediaPart, { startMs, endMs }: Span): Exhibit {
  const margin = Math.max(0, CLIP_MS.least - (endMs - startMs)) / 2
  const shownEndMs = Math.min(endMs, startMs + CLIP_MS.most)
  const cut = shownEndMs < endMs ? `, the first ${CLIP_MS.most / 1000} s of it` : ''
  const end = Number.isFinite(endMs) ? formatOffset(endMs) : 'the end'
  return {
    ...exhibitOf(part),
    name: `video, ${formatOffset(startMs)} to ${end}${cut}`,
    stillMs: Number.isFinite(endMs) ? (startMs + shownEndMs) / 2 : startMs,
    clip: { startMs: Math.round(Math.max(0, startMs - margin)), endMs: Math.round(shownEndMs + margin) },
  }
}
