import { groupBy } from '#shared/collections'
import { isCue, isMedia, overlaps, partText, type TimedText } from '#shared/nouns/history'
import type { RetrievalUnit } from '#shared/nouns/memory'
import type { Failure } from '#shared/nouns/prediction'
import type { PlacedTurn } from '#shared/nouns/references'
import type { DatasetIndex } from '../library/dataset-index'
import type { Piece, Recollection } from './memory'
import { roundsOf } from './rounds'

/** A piece of a history with its words, which may be none. Captions stand in for media. */
export interface Passage extends Piece {
  text: string
}

export const NOTHING_TO_READ: Failure = {
  kind: 'media',
  message: 'This history has no text or captions for the memory to read. Have a model write captions.',
}

/** The tracks of cues that tell in words what a recording holds, under a run's options. */
export const captionTracks = ({ benchmark }: DatasetIndex, options: Record<string, string>): string[] =>
  (benchmark.protocol.tracks?.({ input: 'captions', options }) ?? []).map(({ track }) => track)

/** Nothing that ends after the cut-off is in any of them, since it could tell of what follows. */
export function passagesOf(
  { turns, question }: Recollection,
  unit: RetrievalUnit,
  tracks: string[],
): Passage[] {
  const { cutoffMs = Infinity } = question
  const timedTexts = ({ turn }: PlacedTurn): TimedText[] =>
    turn.parts
      .flatMap((part) => {
        if (isMedia(part)) return part.timedCaptions ?? []
        return part.cue && tracks.includes(part.cue.track) ? { ...part.cue, text: part.text } : []
      })
      .filter(({ endMs }) => endMs <= cutoffMs)
  const ownText = ({ turn }: PlacedTurn): string => {
    const isOver = (turn.endMs ?? -Infinity) <= cutoffMs
    const texts = isOver ? turn.parts.filter((part) => !isCue(part)).map(partText) : []
    const said = texts.filter(Boolean).join('\n')
    return said && turn.speaker ? `${turn.speaker}: ${said}` : said
  }
  const passage = (group: PlacedTurn[], texts: string[]): Passage => ({
    turns: group,
    text: texts.filter(Boolean).join('\n'),
  })

  const sessions = groupBy(turns, ({ at }) => at.session)
  if (unit === 'session') {
    return [...sessions.values()].map((session) =>
      passage(
        session,
        session.flatMap((placed) => [ownText(placed), ...timedTexts(placed).map(({ text }) => text)]),
      ),
    )
  }
  // A recording has no rounds, so each of its timed captions is a passage.
  const stretchesOf = (placed: PlacedTurn) =>
    timedTexts(placed).map(({ startMs, endMs, text }): Passage => {
      const span = { startMs, endMs }
      const during = (sessions.get(placed.at.session) ?? []).filter(
        (other) => other === placed || (other.turn.startMs !== undefined && overlaps(span, other.turn)),
      )
      return { turns: during, spans: [span], text }
    })
  return roundsOf(turns).flatMap((round) => [
    passage(round, round.map(ownText)),
    ...round.flatMap(stretchesOf),
  ])
}
