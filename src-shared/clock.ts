import { formatOffset } from './format'
import type { History, Span } from './nouns/history'

export const DAY_MS = 86_400_000

export const dayOf = (atMs: number): string => `Day ${Math.floor(atMs / DAY_MS) + 1}`

export const timeOfDay = (atMs: number): string => new Date(atMs % DAY_MS).toISOString().slice(11, 19)

/** `0:30–1:00`, with the day once the clock has passed its first midnight. */
export const formatSpan = ({ startMs, endMs }: Span): string =>
  startMs < DAY_MS
    ? `${formatOffset(startMs)}–${formatOffset(endMs)}`
    : `${dayOf(startMs)}, ${timeOfDay(startMs)}–${timeOfDay(endMs)}`

/** For a model to read: `0:04:05`, or `day 2, 14:04:05` after the first midnight. */
export const formatClock = (atMs: number): string =>
  atMs < DAY_MS ? timeOfDay(atMs).replace(/^0/, '') : `${dayOf(atMs).toLowerCase()}, ${timeOfDay(atMs)}`

/** How people read a history's times: by the day and the hour once it runs past its first midnight. */
export function clockOf({ sessions }: History) {
  const spansDays = (sessions.at(-1)?.turns.at(-1)?.endMs ?? 0) > DAY_MS
  const time = spansDays ? timeOfDay : formatOffset
  return { time, moment: (atMs: number) => (spansDays ? `${dayOf(atMs)}, ${time(atMs)}` : time(atMs)) }
}
