import { DAY_MS } from '#shared/clock'
import { sum } from '#shared/collections'
import type { Band } from '../model/band'
import { formatTime, isByDay, sessionName, spansDays } from '../model/clock'
import type { Strip } from '../model/strip'
import type { Scale } from './scale'

export interface Axis {
  /** Where the strip is cut: between sessions, or between the turns of a lone one. */
  borders: number[]
  labels: { x: number; text: string }[]
}

const NARROWEST_BLOCK_PX = 5
const NUMBER_PX = 26
const DAY_PX = 40
const TIME_PX = 64
const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000]
const STEPS_S = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200]

/** As many borders and labels as can be told apart at this width. */
export function axisOf(strip: Strip, scale: Scale): Axis {
  const sessions = strip.sessions.filter((session) => scale.shows(session))
  const [lone] = sessions
  if (!lone) return { borders: [], labels: [] }
  if (sessions.length > 1)
    return numbered(sessions, scale, isByDay(strip) ? (at) => sessionName(strip, at) : undefined)
  if (!strip.isTimed)
    return numbered(strip.turns.slice(lone.first, lone.first + lone.session.turns.length), scale)

  const recordings = lone.stretches.filter(({ isGap }) => !isGap)
  const pixelsPerMs = scale.width / sum(lone.stretches.map(({ weight }) => weight))
  const stepMs = 1000 * (STEPS_S.find((step) => step * 1000 * pixelsPerMs >= TIME_PX) ?? DAY_MS / 1000)
  const labels: Axis['labels'] = []
  for (const { startMs, endMs } of recordings) {
    for (let atMs = Math.ceil(startMs / stepMs) * stepMs; atMs < endMs; atMs += stepMs) {
      const time = formatTime(strip, atMs)
      const text = spansDays(strip) && stepMs >= 60_000 ? time.slice(0, 5) : time
      labels.push({ x: scale.x(strip.placeOfTime(atMs)), text })
    }
  }
  return { borders: [], labels: labels.filter((label) => fitsIn(scale, label)) }
}

const fitsIn = ({ width }: Scale, { x, text }: Axis['labels'][number]) => x + 4 + text.length * 6.5 <= width

function numbered(blocks: Band[], scale: Scale, nameOf?: (position: number) => string): Axis {
  const average = scale.width / blocks.length
  const room = nameOf ? DAY_PX : NUMBER_PX
  const stride = STRIDES.find((stride) => stride * average >= room * (stride > 1 ? 1.6 : 1)) ?? Infinity
  const starts = blocks.map(({ from }) => scale.x(from))
  const labels: Axis['labels'] = []
  starts.forEach((x, position) => {
    const text = nameOf?.(position) ?? String(position + 1)
    const isDue = position === 0 || (position + 1) % stride === 0
    const fits = x - (labels.at(-1)?.x ?? -room) >= room && fitsIn(scale, { x, text })
    if (isDue && fits) labels.push({ x, text })
  })
  return { labels, borders: (average >= NARROWEST_BLOCK_PX ? starts : labels.map(({ x }) => x)).slice(1) }
}
