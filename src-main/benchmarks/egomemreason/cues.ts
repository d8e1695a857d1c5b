import { z } from 'zod'
import { UserError } from '#shared/errors'
import { plural } from '#shared/format'
import type { CuePart } from '#shared/nouns/history'
import { readText } from '../../files/utf8-chunks'
import type { ReadLog } from '../benchmark'
import { looseText, validRecords } from '../kit/records'
import { onlyWarning } from '../kit/warnings'
import { CLIP_MS, dayName, HOUR_MS, packedDigits, weekMs } from './clock'
import type { Download } from './download'

export const TRANSCRIPT_TRACK = 'transcript'
export const captionTrack = (length: string): string => `${length} captions`

const CAPTION_MS: Record<string, number> = {
  '30sec': CLIP_MS,
  '3min': 180_000,
  '10min': 600_000,
  '1h': HOUR_MS,
}

const SRT_TIMES = /(\d+:\d\d:\d\d[,.]\d+)\s*-->\s*(\d+:\d\d:\d\d[,.]\d+).*/

const srtMs = (time: string): number =>
  Math.round(
    time
      .replace(',', '.')
      .split(':')
      .reduce((seconds, field) => seconds * 60 + Number(field), 0) * 1000,
  )

/** Each run of lines between blank ones, split around its times. */
function blocksOf(text: string): { pieces: string[]; line: number }[] {
  let nextLine = 1
  return text.split(/(\n\s*\n)/).flatMap((block) => {
    const line = nextLine
    nextLine += block.split('\n').length - 1
    return block.trim() ? { pieces: block.split(SRT_TIMES), line } : []
  })
}

/** A cue has a Chinese line, then an English one. As upstream, the last line with two Latin letters is kept. */
export function readTranscript(
  { file, startMs: hourMs }: Download['transcripts'][number],
  log: ReadLog,
): CuePart[] {
  const blocks = blocksOf(readText(file))
  const warn = (message: string, line?: number) => log.problem({ file, line, severity: 'warning', message })
  if (blocks.length === 0) warn('The transcript is empty. Download the file again.')
  // Words of a second cue in one block would pass for earlier than they are.
  const broken = blocks.filter(({ pieces }) => pieces.length !== 4)
  if (broken[0])
    warn(
      `${plural(broken.length, 'cue')} left out for want of one line of times. Download the file again.`,
      broken[0].line,
    )
  return blocks.flatMap(({ pieces }) => {
    if (pieces.length !== 4) return []
    const [, start = '', end = '', lines = ''] = pieces
    const text = lines
      .split('\n')
      .findLast((line) => /[a-z]{2}/i.test(line))
      ?.trim()
    const cue = { track: TRANSCRIPT_TRACK, startMs: hourMs + srtMs(start), endMs: hourMs + srtMs(end) }
    return text ? [{ kind: 'text', text, cue }] : []
  })
}

/** Up to six digits are HHMMSS. */
const captionTime = packedDigits.transform((digits) => Number(digits) * (digits.length <= 6 ? 100 : 1))

const caption = z.object({
  date: z.union([dayName, z.coerce.number().int().positive()], 'must be like DAY2'),
  start_time: captionTime,
  end_time: captionTime.nullish(),
  text: looseText.pipe(z.string().trim()),
})

export function readCaptions({ file, length }: Download['captions'][number], log: ReadLog): CuePart[] {
  try {
    return [...validRecords(file, caption, onlyWarning(log))].flatMap(
      ({ record: { date, start_time, end_time, text } }) => {
        const [startMs, writtenEndMs] = [weekMs(date, start_time), weekMs(date, end_time ?? 0)]
        const endMs = writtenEndMs > startMs ? writtenEndMs : startMs + (CAPTION_MS[length] ?? HOUR_MS)
        return text ? [{ kind: 'text', text, cue: { track: captionTrack(length), startMs, endMs } }] : []
      },
    )
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    log.problem({ file, severity: 'warning', message: `Its captions are left out. ${error.message}` })
    return []
  }
}
