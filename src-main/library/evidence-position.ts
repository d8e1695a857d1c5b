import type { Question } from '#shared/nouns/question'
import { compareTurns, type PlacedTurn } from '#shared/nouns/references'

type Reach = [first: number, last: number]

const FIFTHS = ['0-20%', '20-40%', '40-60%', '60-80%', '80-100%']
/** Evidence that reaches over more than a fifth of the history has no one position. */
export const SPREAD = 'spread'
export const POSITIONS = [...FIFTHS, SPREAD]

/**
 * Where the evidence begins and ends in the history that precedes the question, from 0 to 1. It is counted in turns,
 * so that the nights between a week's recordings take no room; a span is placed within its clip.
 */
export function evidenceReach(
  { evidence, cutoffMs = Infinity }: Question,
  turns: PlacedTurn[],
  withEvidence: PlacedTurn[],
): Reach | null {
  const [first, last] = [withEvidence.at(0), withEvidence.at(-1)]
  const latest = turns.findLast(({ turn }) => (turn.startMs ?? 0) <= cutoffMs)
  if (!first || !last || !latest) return null

  const spans = evidence?.flatMap((pointer) => (pointer.kind === 'span' ? [pointer] : [])) ?? []
  const isTimed = spans.length === evidence?.length
  if (!isTimed && latest === turns[0]) return null
  const placeOf = ({ at, turn: { startMs, endMs } }: PlacedTurn, ms: number | null, otherwise: number) =>
    turns.findIndex((other) => compareTurns(other.at, at) === 0) +
    (ms !== null && startMs !== undefined && endMs !== undefined && startMs < endMs
      ? Math.min(1, Math.max(0, (ms - startMs) / (endMs - startMs)))
      : otherwise)
  const length = placeOf(latest, cutoffMs, 1)
  if (!length) return null
  const [fromMs, toMs] = isTimed
    ? [Math.min(...spans.map(({ startMs }) => startMs)), Math.max(...spans.map(({ endMs }) => endMs))]
    : [null, null]
  return [Math.min(1, placeOf(first, fromMs, 0.5) / length), Math.min(1, placeOf(last, toMs, 0.5) / length)]
}

export function positionOf(reach: Reach | null | undefined): string | undefined {
  if (!reach) return undefined
  const [first, last] = reach
  if (last - first > 1 / FIFTHS.length) return SPREAD
  return FIFTHS[Math.min(FIFTHS.length - 1, Math.floor(((first + last) / 2) * FIFTHS.length))]
}
