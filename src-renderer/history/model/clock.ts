import { DAY_MS, dayOf, timeOfDay } from '#shared/clock'
import { formatOffset } from '#shared/format'
import type { Strip } from './strip'

/** A history that runs past its first midnight is told by the day and the time of day. */
export const spansDays = (strip: Strip): boolean =>
  strip.isTimed && (strip.sessions.at(-1)?.endMs ?? 0) > DAY_MS

export const formatTime = (strip: Strip, atMs: number): string =>
  spansDays(strip) ? timeOfDay(atMs) : formatOffset(atMs)

export const formatMoment = (strip: Strip, atMs: number): string =>
  spansDays(strip) ? `${dayOf(atMs)}, ${formatTime(strip, atMs)}` : formatOffset(atMs)

/** Whether sessions are days: each has one to itself. */
export const isByDay = (strip: Strip): boolean =>
  spansDays(strip) &&
  new Set(strip.sessions.map(({ startMs }) => dayOf(startMs))).size === strip.sessions.length

export const sessionName = (strip: Strip, position: number): string =>
  isByDay(strip) ? dayOf(strip.sessions[position]?.startMs ?? 0) : `Session ${position + 1}`
