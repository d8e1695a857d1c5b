import { z } from 'zod'
import { DAY_MS, timeOfDay } from '#shared/clock'
import { looseText } from '../kit/records'

// A week's clock starts at the midnight before day 1. Fields are not checked for range: real captions end at second 72.

export const HOUR_MS = 3_600_000
/** EgoLife cuts its recordings on the minute and the half-minute. */
export const CLIP_MS = 30_000

export const dayOf = (ms: number): number => Math.floor(ms / DAY_MS) + 1

/**
 * `packed` is HHMMSSFF. FF is read as hundredths, as the authors do. EgoLife means twentieths, but query times
 * are whole seconds, so both readings put a frame on the same side of one.
 */
export function weekMs(day: number, packed: number): number {
  const field = (unit: number) => Math.floor(packed / unit) % 100
  return (day - 1) * DAY_MS + field(1e6) * HOUR_MS + field(1e4) * 60_000 + field(100) * 1000 + field(1) * 10
}

/** Such as `DAY2 09595000`. */
export const packedTime = (ms: number): string =>
  `DAY${dayOf(ms)} ${new Date(ms).toISOString().slice(11, 22).replace(/\D/g, '')}`

/** Such as `DAY2, 09:59:50`. */
export const clockTime = (ms: number): string => `DAY${dayOf(ms)}, ${timeOfDay(ms)}`

export const dayName = z
  .string()
  .trim()
  .regex(/^DAY\d{1,3}$/i, 'must be like DAY2')
  .transform((name) => Number(name.slice(3)))

export const packedDigits = looseText.pipe(
  z
    .string()
    .trim()
    .regex(/^\d{1,8}$/, 'must be like 18300000'),
)

const QUERY_TIME = /^DAY(\d{1,3})(?:\s*,\s*(\d\d?:\d\d:\d\d)|[_ ](\d{6}|\d{8}))$/i

export const queryTime = z
  .union([
    z.string(),
    z.object({ date: z.string(), time: looseText }).transform(({ date, time }) => `${date}_${time}`),
  ])
  .transform((written, context) => {
    const [, day, clock, packed = ''] = QUERY_TIME.exec(written.trim()) ?? []
    if (day)
      return weekMs(
        Number(day),
        clock ? Number(clock.replaceAll(':', '')) * 100 : Number(packed.padEnd(8, '0')),
      )
    context.addIssue('must be like "DAY2, 18:30:00"')
    return z.NEVER
  })
