import { clockOf } from '#shared/clock'
import { formatCount, plural } from '#shared/format'
import type { EvidencePointer } from '#shared/nouns/evidence'
import { type History, isMedia, type Span } from '#shared/nouns/history'
import type { Shown } from '#shared/nouns/shown'
import type { Answer } from './case'

const MAX_FRAMES = 6

/** Some of the very frames that a model was sent: those nearest the evidence, or else an even spread. */
export function framesSent(history: History, shown: Shown, evidence: EvidencePointer[]): Answer['frames'] {
  const spans = evidence.flatMap((pointer) => (pointer.kind === 'span' ? pointer : []))
  const frames = (shown.frames ?? []).flatMap(({ offsetsMs, ...at }) => {
    const turn = history.sessions[at.session]?.turns[at.turn]
    const part = turn?.parts[at.part]
    if (!part || !isMedia(part)) return []
    return offsetsMs.map((offsetMs) => {
      const atMs = (turn.startMs ?? 0) + offsetMs
      return { part, offsetMs, atMs, distance: distanceFrom(spans, atMs) }
    })
  })
  if (!frames.length) return null

  const picked = spans.length
    ? frames.toSorted((a, b) => a.distance - b.distance).slice(0, MAX_FRAMES)
    : spread(frames)
  const inside = frames.filter(({ distance }) => distance === 0).length
  const choice = spans.length ? 'those nearest to it' : 'evenly spread'
  return {
    summary: `${plural(frames.length, 'frame')} sent${spans.length ? `, ${formatCount(inside)} inside the evidence` : ''}.`,
    choice: picked.length < frames.length ? `Shown are ${picked.length}, ${choice}.` : '',
    exhibits: picked
      .sort((a, b) => a.atMs - b.atMs)
      .map(({ part, offsetMs, atMs, distance }) => ({
        part,
        name: clockOf(history).moment(atMs),
        stillMs: offsetMs,
        isEvidence: distance === 0,
      })),
  }
}

const distanceFrom = (spans: Span[], atMs: number) =>
  Math.min(...spans.map(({ startMs, endMs }) => Math.max(0, startMs - atMs, atMs - endMs)))

function spread<Item>(items: Item[]): Item[] {
  const count = Math.min(items.length, MAX_FRAMES)
  const places = Array.from({ length: count }, (_, at) =>
    Math.round((at * (items.length - 1)) / (count - 1 || 1)),
  )
  return places.flatMap((place) => items[place] ?? [])
}
