import { closeSync, mkdirSync, openSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { seededRandom } from '#main/basics/random'
import type { Bench } from './benchmark'
import { measure } from './measure'
import { prose } from './prose'

// The real download's proportions: about 10 kB and one picture a session.
const SESSIONS = { '32k': 13, '256k': 93 }
const SHARED_SESSIONS = 12_000
const PICTURES = 4695
const DAY_MS = 86_400_000

export interface Download {
  length: keyof typeof SESSIONS
  questions: number
  /** How often the real files repeat a session is not known, so both extremes are measured. */
  repeatsSessions: boolean
  hasPictures: boolean
}

/** The folder of a synthetic download in MemLens's layout, which holds `dataset_LENGTH.json`. */
export const syntheticMemLens = ({ kept }: Bench, download: Download): Promise<string> =>
  kept(`memlens-${Object.values(download).join('-')}`, async (folder) => {
    const pictures = download.hasPictures
      ? Math.min(PICTURES, download.questions * SESSIONS[download.length])
      : PICTURES
    if (download.hasPictures) await drawPictures(join(folder, 'release_images', 'haystack_images'), pictures)
    const file = openSync(join(folder, `dataset_${download.length}.json`), 'w')
    for (let number = 0; number < download.questions; number++)
      writeSync(file, (number ? ',' : '[') + JSON.stringify(recordOf(number, download, pictures)))
    writeSync(file, ']')
    closeSync(file)
  })

async function drawPictures(folder: string, count: number): Promise<void> {
  mkdirSync(folder, { recursive: true })
  const source = ['-f', 'lavfi', '-i', 'testsrc2=size=1024x768', '-frames:v', `${count}`]
  await measure(['ffmpeg', ...source, '-q:v', '8', '-start_number', '0', join(folder, '%d.jpg')])
}

function sessionOf(key: number, pictures: number) {
  const random = seededRandom(key)
  const picture = {
    file: `haystack_images/${key % pictures}.jpg`,
    image_url: '',
    blip_caption: 'a test card',
  }
  return Array.from({ length: 10 }, (_, turn) => ({
    role: turn % 2 ? 'assistant' : 'user',
    content: prose(turn % 2 ? 14 : 3, random) + (turn === 2 ? ' <image>' : ''),
    images: turn === 2 ? [picture] : [],
    has_answer: false,
  }))
}

function dateOf(day: number): string {
  const date = new Date(Date.UTC(2024, 0, 1) + day * DAY_MS)
  return `${date.toISOString().slice(0, 10).replaceAll('-', '/')} (${date.toUTCString().slice(0, 3)}) 09:00`
}

function recordOf(number: number, { length, repeatsSessions }: Download, pictures: number) {
  const count = SESSIONS[length]
  const keys = Array.from({ length: count }, (_, at) => number * count + at).map((key) =>
    repeatsSessions ? (key * 7919) % SHARED_SESSIONS : key,
  )
  const needle = number % count
  const answer = `${1000 + number}`
  const fact = { content: `The code of locker${number} is ${answer}.`, has_answer: true }
  const ids = keys.map((key, at) => (at === needle ? `needle_${number}` : `sess_${key}`))
  return {
    question_id: `q_${number}`,
    question_type: 'information_extraction',
    question_subtype: 'entity',
    question: `What is the code of locker${number}?`,
    answer,
    question_date: dateOf(count),
    haystack_dates: keys.map((_, day) => dateOf(day)),
    haystack_session_ids: ids,
    haystack_sessions: keys.map((key, at) =>
      sessionOf(key, pictures).map((turn, position) =>
        at === needle && !position ? { ...turn, ...fact } : turn,
      ),
    ),
    answer_session_ids: [ids[needle]],
  }
}
