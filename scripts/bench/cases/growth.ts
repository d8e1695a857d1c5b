import { linkSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { seededRandom } from '#main/basics/random'
import { CLIP_MS, clockTime, dayOf, packedTime } from '#main/benchmarks/egomemreason/clock'
import { formatCount } from '#shared/format'
import { clipPath, egoQuestion } from '#test/ego-week'
import type { Bench, Finding } from '../benchmark'
import { writeJsonLines } from '../json-lines'
import { describe, type Measurement, measure, memscope, times } from '../measure'
import { prose } from '../prose'
import { timedRun } from '../timed-run'

const GROWTH = 10
/** One history is held whole while its request is built, so memory cannot be wholly flat. */
const MOST_MEMORY_GROWTH = 2
const QUESTIONS = 20
const FRAMES = 16
/** An estimate sends nothing. This model has no known limit, so every request is counted. */
const UNASKED_MODEL = ['--model', 'compatible/bench', '--base-url', 'http://127.0.0.1/v1']

interface Dimension {
  unit: string
  usualSize: number
  /** Writes a dataset into the folder. */
  make(folder: string, size: number): Promise<void> | void
  flags: string[]
  picturesEach: number
}

/** A thousand turns are about 256k tokens. Each question has a history of its own. */
const historyLength: Dimension = {
  unit: 'turns',
  usualSize: 1000,
  flags: [],
  picturesEach: 0,
  make(folder, size) {
    const random = seededRandom('growth')
    const turn = (_: unknown, at: number) => ({
      role: at % 2 ? 'assistant' : 'user',
      content: prose(9, random),
    })
    const session = () => ({ turns: Array.from({ length: 10 }, turn) })
    // Neighbouring histories share most of their sessions, which keeps the import short.
    const sessions = Array.from({ length: size / 10 + QUESTIONS }, session)
    const records = Array.from({ length: QUESTIONS }, (_, number) => [
      { kind: 'history', id: `h${number}`, sessions: sessions.slice(number, number + size / 10) },
      { kind: 'question', id: `q${number}`, history: `h${number}`, text: prose(1, random), answer: 'A' },
    ])
    writeJsonLines(join(folder, 'histories.jsonl'), records.flat())
  },
}

/** One wearer's recording in EgoLife's layout. Every clip is a link to the same file. */
const clips: Dimension = {
  unit: 'clips',
  usualSize: 3200,
  flags: ['--frames', `${FRAMES}`],
  picturesEach: FRAMES,
  async make(folder, size) {
    const clip = join(folder, 'clip.mp4')
    await measure(['ffmpeg', '-f', 'lavfi', '-i', `testsrc2=size=128x128:rate=1:duration=30`, clip])
    for (let startMs = 0; startMs < size * CLIP_MS; startMs += CLIP_MS) {
      const link = join(folder, clipPath(dayOf(startMs), packedTime(startMs).slice(-8)))
      mkdirSync(dirname(link), { recursive: true })
      linkSync(clip, link)
    }
    const atTheEnd = { query_time: clockTime(size * CLIP_MS - 1000) }
    const questions = Array.from({ length: QUESTIONS }, (_, number) => egoQuestion(number + 1, atTheEnd))
    writeJsonLines(join(folder, 'annotations_public.jsonl'), questions)
  },
}

async function measureAt(
  { kept, scratch }: Bench,
  { unit, make, flags, picturesEach }: Dimension,
  size: number,
) {
  const name = `${size}-${unit}`
  const workspace = join(scratch, name)
  await memscope(workspace, 'add', await kept(name, (folder) => make(folder, size)), '--name', name)
  const expected = { requests: QUESTIONS, pictures: QUESTIONS * picturesEach }
  return {
    estimate: await memscope(workspace, 'run', name, ...UNASKED_MODEL, '--dry-run', ...flags),
    run: await timedRun(workspace, name, { flags, expected }),
  }
}

function compared(work: string, usual: Measurement, large: Measurement): Finding {
  const time = large.seconds / usual.seconds
  const memory = (large.peakBytes ?? Number.NaN) / (usual.peakBytes ?? Number.NaN)
  return {
    work,
    measured: `${describe(large)} against ${describe(usual)}; ${times(time)} the time, ${times(memory)} the memory`,
    target: `At most ${GROWTH}× and ${MOST_MEMORY_GROWTH}×`,
    holds: time <= GROWTH && memory <= MOST_MEMORY_GROWTH,
  }
}

export default async function* (bench: Bench): AsyncIterable<Finding> {
  for (const dimension of [historyLength, clips]) {
    const { unit, usualSize } = dimension
    const usual = await measureAt(bench, dimension, usualSize)
    const large = await measureAt(bench, dimension, usualSize * GROWTH)
    const sizes = `${QUESTIONS} questions on ${formatCount(usualSize * GROWTH)} ${unit}, against ${formatCount(usualSize)}`
    yield compared(`Estimate ${sizes}`, usual.estimate, large.estimate)
    yield compared(`Run ${sizes}`, usual.run, large.run)
  }
}
