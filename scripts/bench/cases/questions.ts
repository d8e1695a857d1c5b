import { rmSync } from 'node:fs'
import { join } from 'node:path'
import type { CoreClient } from '#main/desktop/core-client'
import { sum } from '#shared/collections'
import { formatBytes, formatCount } from '#shared/format'
import type { Bench, Finding } from '../benchmark'
import { describeLatency, millisecondsOf, percentile } from '../latency'
import { times } from '../measure'
import { addSyntheticQuiz } from '../quiz'
import { serve } from '../serving'

const RUNS = 20
const [USUAL, LARGE] = [10_000, 100_000]
/** Memory should be flat but for the columns of facets and outcomes, to which this is generous. */
const COLUMN_BYTES_A_QUESTION = 1000
const REQUESTS = 40
/** Enough for the queries to name every run and every column once. Each is built when it is first asked for. */
const WARM_UPS = 5 * (RUNS - 2)

interface Request {
  work: string
  hasTarget?: boolean
  /** Different for each `step`, so that no answer can be reused. */
  ask(client: CoreClient, step: number, questions: number): Promise<unknown>
}

const dataset = 1
/** The first run is the pattern, which is gone. */
const [a, b] = [2, 3]

const wordOf = (step: number) => `${'bdklmnpt'.charAt(step % 8)}${'aeiou'.charAt(step % 5)}`

const queryOf = (step: number, run: string) =>
  [
    `type:type${step % 8} -topic:topic${step % 40}`,
    `${run}.outcome:wrong level:level${step % 3} -source:source${step % 12}`,
    `-topic:topic${step % 40}`,
    `(quiz-${3 + (step % (RUNS - 2))}.outcome:correct OR ${wordOf(step)}) turns>5`,
    `${wordOf(step)} ${run}.score<1`,
  ][step % 5] ?? ''

const SORTS = ['text', 'type', 'outcome', 'id'] as const

const ASKED: Request[] = [
  {
    work: 'Filter, with facet counts',
    hasTarget: true,
    ask: ({ questions }, step) => questions.filter.query({ dataset, runs: [a], where: queryOf(step, 'run') }),
  },
  {
    work: `Count the facets and the outcomes of all ${RUNS} runs`,
    hasTarget: true,
    ask: ({ questions }, step) =>
      questions.facets.query({ dataset, runs: [a], where: queryOf(step, 'run'), listsOtherRuns: true }),
  },
  {
    work: 'Search the questions',
    hasTarget: true,
    ask: ({ questions }, step) =>
      questions.filter.query({ dataset, runs: [a], where: `${wordOf(step)} "${wordOf(step + 3)}n"` }),
  },
  {
    work: 'Search the conversations',
    hasTarget: true,
    ask: ({ conversations }, step) => conversations.search.query({ dataset, text: wordOf(step) }),
  },
  {
    work: "Filter, with a diff's counts",
    hasTarget: true,
    ask: ({ questions }, step) =>
      questions.filter.query({ dataset, runs: [a, b], where: queryOf(step, 'b') }),
  },
  {
    work: 'Filter and sort',
    ask: ({ questions }, step) =>
      questions.filter.query({
        dataset,
        runs: [a],
        where: queryOf(step, 'run'),
        sort: { by: SORTS[step % SORTS.length] ?? 'id', isDescending: step % 3 === 0 },
      }),
  },
  { work: 'List the runs', ask: ({ runs }) => runs.list.query() },
  {
    work: 'Read a page of rows and open a question',
    ask({ questions, related }, step, size) {
      const ids = Array.from({ length: 100 }, (_, row) => `q${(step * 997 + row) % size}`)
      const opened = { dataset, runs: [a, b], id: ids[0] ?? '' }
      return Promise.all([
        questions.rows.query({ dataset, runs: [a, b], ids }),
        questions.detail.query(opened),
        related.query(opened),
      ])
    },
  },
  {
    work: 'Change a review, and filter again',
    async ask({ review, questions }, step) {
      const action = { kind: 'note', note: `${Date.now()}` } as const
      await review.change.mutate({ run: a, questionIds: [`q${step}`], action })
      await questions.filter.query({ dataset, runs: [a], where: queryOf(step, 'run') })
    },
  },
]

async function measureQuiz({ kept }: Bench, questions: number) {
  const folder = await kept(`quiz-${questions}`, (folder) =>
    addSyntheticQuiz(join(folder, 'workspace'), { name: 'quiz', questions, runs: RUNS }),
  )
  const workspace = join(folder, 'workspace')
  const digesting = await listWithoutDigests(workspace)
  await using server = await serve(workspace)
  const firstListMs = await millisecondsOf(() => server.client.runs.list.query())
  const latencies = new Map<Request, number[]>()
  for (const request of ASKED) {
    const each: number[] = []
    for (let step = 0; step < (request.hasTarget ? WARM_UPS : SORTS.length) + REQUESTS; step++)
      each.push(await millisecondsOf(() => request.ask(server.client, step, questions)))
    latencies.set(request, each)
  }
  const warmMs = sum([...latencies.values()].flatMap((each) => each.slice(-REQUESTS)))
  return { ...digesting, firstListMs, latencies, warmMs, peakBytes: (await server.stop()) ?? Number.NaN }
}

/** As after an update of MemScope or a re-index, when every run is read and tabulated. */
async function listWithoutDigests(workspace: string) {
  rmSync(join(workspace, 'digests'), { recursive: true, force: true })
  await using server = await serve(workspace)
  const digestingMs = await millisecondsOf(() => server.client.runs.list.query())
  return { digestingMs, digestingBytes: (await server.stop()) ?? Number.NaN }
}

export default async function* (bench: Bench): AsyncIterable<Finding> {
  const usual = await measureQuiz(bench, USUAL)
  const large = await measureQuiz(bench, LARGE)
  for (const [{ work, hasTarget }, each] of large.latencies) {
    const milliseconds = each.slice(-REQUESTS)
    const coldMs = Math.max(...each.slice(0, -REQUESTS))
    yield {
      work: `${work}, on ${formatCount(LARGE)} questions and ${RUNS} runs`,
      measured: `${describeLatency(milliseconds)}; at most ${Math.round(coldMs)} ms while warming`,
      target: hasTarget ? 'p95 under 100 ms' : 'None',
      holds: hasTarget ? percentile(milliseconds, 95) < 100 : null,
    }
  }

  const growth = `from ${formatCount(USUAL)} to ${formatCount(LARGE)} questions`
  for (const [work, figure] of [
    ['All those requests', 'warmMs'],
    ['The first list of runs after a start', 'firstListMs'],
    [`The first after an update, which reads and tabulates all ${RUNS} runs`, 'digestingMs'],
  ] as const) {
    const ratio = large[figure] / usual[figure]
    yield {
      work: `${work}, ${growth}`,
      measured: `${(usual[figure] / 1000).toFixed(1)} s to ${(large[figure] / 1000).toFixed(1)} s; ${times(ratio)}`,
      target: `At most ${times(LARGE / USUAL)}`,
      holds: ratio <= LARGE / USUAL,
    }
  }
  for (const [work, figure] of [
    ['Peak memory with two runs open', 'peakBytes'],
    [`Peak memory while all ${RUNS} runs are read`, 'digestingBytes'],
  ] as const) {
    const perQuestion = (large[figure] - usual[figure]) / (LARGE - USUAL)
    yield {
      work: `${work}, ${growth}`,
      measured: `${formatBytes(usual[figure])} to ${formatBytes(large[figure])}; ${formatBytes(perQuestion)} a question`,
      target: `Flat, but for ${formatBytes(COLUMN_BYTES_A_QUESTION)} of columns a question`,
      holds: perQuestion <= COLUMN_BYTES_A_QUESTION,
    }
  }
}
