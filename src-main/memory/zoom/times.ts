import { DAY_MS, dayOf, timeOfDay } from '#shared/clock'
import { formatOffset } from '#shared/format'
import type { Span } from '#shared/nouns/history'
import type { ZoomRound } from '#shared/nouns/zoom'

// How times are written to a zooming model, and read from its replies. `endMs` is where its footage ends.

export function writeTime(atMs: number, endMs: number): string {
  const tenths = Math.floor(atMs / 100 + 1e-6) % 10
  const time = endMs > DAY_MS ? `${dayOf(atMs)}, ${timeOfDay(atMs)}` : formatOffset(atMs)
  return tenths ? `${time}.${tenths}` : time
}

export const writeWindow = (window: Span, endMs: number): string =>
  `${writeTime(window.startMs, endMs)} to ${writeTime(window.endMs, endMs)}`

const TIME = String.raw`(?:day\s*(\d+)[\s,]+)?(\d+(?::\d\d){0,2}(?:\.\d+)?)(?:\s*s(?:ec(?:ond)?s?)?\b)?(?![\d:]|\s*(?:min|h(?:ou)?r|[hm]\b|[ap]\.?m\b))`
const WINDOW = new RegExp(String.raw`\bzoom\b[\s:(]*(?:from\s+)?${TIME}\s*(?:to|[-–—~])\s*${TIME}`, 'gi')
const DONE = [/^\W*done\W*$/im, /\bDONE\W*$/]

/** It never guesses: a time without its day, in footage of several days, is no time. */
export function readRequest(
  reply: string,
  endMs: number,
): { reading: ZoomRound['reading']; windows: Span[] } {
  const plain = reply.replace(/[*_`<>[\]]/g, '')
  const windows = [...plain.matchAll(WINDOW)].flatMap(([, day, from = '', lastDay = day, to = '']) => {
    if (!day && endMs > DAY_MS) return []
    const window = { startMs: readTime(day, from), endMs: readTime(lastDay, to) }
    return window.startMs < window.endMs ? window : []
  })
  if (windows.length) return { reading: 'windows', windows }
  const isDone = DONE.some((pattern) => pattern.test(plain))
  return { reading: isDone ? 'done' : 'unreadable', windows }
}

/** After a day, `10:05` is a time of day. Otherwise it is minutes and seconds. */
function readTime(day: string | undefined, time: string): number {
  const fields = time.split(':').map(Number)
  if (day && fields.length === 1) return Number.NaN
  if (day && fields.length === 2) fields.push(0)
  const seconds = fields.reduce((total, field) => total * 60 + field, 0)
  return (Number(day ?? 1) - 1) * DAY_MS + Math.round(seconds * 1000)
}
