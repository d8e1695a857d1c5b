import { join } from 'node:path'
import { seededRandom } from '#main/basics/random'
import { formatCount } from '#shared/format'
import type { Bench, Finding } from '../benchmark'
import { writeJsonLines } from '../json-lines'
import { describe, memscope, times } from '../measure'
import { prose } from '../prose'
import { timedRun } from '../timed-run'

const QUESTIONS = 2000
const DELAY_MS = 100
const AT_ONCE = 32
const IDEAL_S = (QUESTIONS * DELAY_MS) / AT_ONCE / 1000

function shortQuestions(): object[] {
  const random = seededRandom('pace')
  return Array.from({ length: QUESTIONS }, (_, number) => [
    { kind: 'history', id: `h${number}`, sessions: [{ turns: [{ content: prose(4, random) }] }] },
    { kind: 'question', id: `q${number}`, history: `h${number}`, text: prose(1, random), answer: 'A' },
  ]).flat()
}

export default async function* ({ scratch }: Bench): AsyncIterable<Finding> {
  const workspace = join(scratch, 'workspace')
  const file = writeJsonLines(join(scratch, 'short.jsonl'), shortQuestions())
  await memscope(workspace, 'add', file, '--name', 'short')
  const run = await timedRun(workspace, 'short', {
    flags: ['--concurrency', `${AT_ONCE}`],
    delayMs: DELAY_MS,
    expected: { requests: QUESTIONS, pictures: 0 },
  })
  const busyS = run.traffic.seconds
  yield {
    work: `${formatCount(QUESTIONS)} short questions, a ${DELAY_MS} ms server, ${AT_ONCE} at once`,
    measured: `${busyS.toFixed(2)} s from the first request to the last reply, ${times(busyS / IDEAL_S)} the ideal ${IDEAL_S} s`,
    target: 'At most 1.15×',
    holds: busyS <= IDEAL_S * 1.15,
  }
  yield {
    work: 'The same, with start-up and the final table',
    measured: `${describe(run)}; ${times(run.seconds / IDEAL_S)}`,
    target: 'None',
    holds: null,
  }
}
