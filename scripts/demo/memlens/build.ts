// Writes the synthetic MemLens download in resources/demo/memlens.

import sharp from 'sharp'
import { seededRandom } from '#main/basics/random'
import { SUBTYPES } from '#main/benchmarks/memlens/labels'
import { shortHash } from '#main/files/hash'
import { keysOf } from '#shared/collections'
import { demoFolder } from '../folder'
import type { Round } from './chat'
import { PICTURES, type PictureName } from './pictures'
import { CHATS, type ChatName, QUIZZES, type Quiz } from './questions'

const folder = demoFolder('memlens')
const MIN_SESSIONS = 8
const MAX_SESSIONS = 14
const DAY_MS = 86_400_000
const TIMELINE = keysOf(CHATS)

const pathOf = (name: PictureName) => `${PICTURES[name].folder}/${shortHash(name).slice(0, 12)}.jpg`
const sessionId = (name: ChatName) => `sess_${shortHash(name).slice(0, 8)}`

/** Such as `2024/05/31 (Fri) 07:58`. */
function dateOf(name: ChatName, daysLater = 0): string {
  const date = new Date(Date.parse(`${CHATS[name].at.replace(' ', 'T')}Z`) + daysLater * DAY_MS)
  const iso = date.toISOString()
  return `${iso.slice(0, 10).replaceAll('-', '/')} (${date.toUTCString().slice(0, 3)}) ${iso.slice(11, 16)}`
}

/** The chats that a question needs, filled up with others from before it was asked. */
function drawHistory({ question, evidence, alongside = [] }: Quiz, last: ChatName): ChatName[] {
  const random = seededRandom(question)
  const earlier = TIMELINE.slice(0, TIMELINE.indexOf(last) + 1)
  const size = Math.min(
    earlier.length,
    MIN_SESSIONS + Math.floor(random() * (MAX_SESSIONS - MIN_SESSIONS + 1)),
  )
  const drawn = new Set(
    earlier.filter((name) => name in evidence || alongside.includes(name) || name === last),
  )
  while (drawn.size < size) drawn.add(earlier[Math.floor(random() * earlier.length)] ?? last)
  return earlier.filter((name) => drawn.has(name))
}

function turnsOf([user, assistant, picture]: Round, isEvidence: boolean, quiz: Quiz) {
  const images = picture
    ? [{ file: pathOf(picture), image_url: '', blip_caption: PICTURES[picture].caption }]
    : []
  const { witness = 'user' } = quiz
  return [
    { role: 'user', content: user, images, has_answer: isEvidence && witness === 'user' },
    { role: 'assistant', content: assistant, images: [], has_answer: isEvidence && witness === 'assistant' },
  ]
}

function recordOf(quiz: Quiz) {
  const { subtype, question, answer, outdated, evidence, after = 'key' } = quiz
  const history = drawHistory(quiz, after)
  return {
    question_id: `q_${shortHash(question).slice(0, 8)}`,
    question_type: SUBTYPES[subtype].type,
    question_subtype: subtype,
    question,
    answer,
    old_answer: outdated,
    question_date: dateOf(after, 2),
    haystack_dates: history.map((name) => dateOf(name)),
    haystack_session_ids: history.map(sessionId),
    haystack_sessions: history.map((name) =>
      CHATS[name].rounds.flatMap((round, at) => turnsOf(round, evidence[name] === at, quiz)),
    ),
    answer_session_ids: history.filter((name) => name in evidence).map(sessionId),
  }
}

const records = QUIZZES.map((quiz) => JSON.stringify(recordOf(quiz)))
folder.write('dataset_32k.json', `[\n${records.join(',\n')}\n]\n`)

folder.remove('release_images')
for (const name of keysOf(PICTURES)) {
  const picture = await sharp(Buffer.from(PICTURES[name].svg), { density: 90 })
    .jpeg({ quality: 88, mozjpeg: true, chromaSubsampling: '4:4:4' })
    .toBuffer()
  folder.write(`release_images/${pathOf(name)}`, picture)
}
