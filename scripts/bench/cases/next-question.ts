import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Page } from '@playwright/test'
import type { Bench, Finding } from '../benchmark'
import { launchChromium, newPage, paintOf } from '../browser'
import { describeLatency, percentile } from '../latency'
import { memscope } from '../measure'
import { syntheticMemLens } from '../memlens'
import { withModelServer } from '../model-server'
import { serve } from '../serving'

const STEPS = 20
/** Every question has a history of its own, and none is opened twice. */
const QUESTIONS = 100
const PAUSE_MS = 300
/** Long enough that the run outlasts the steps. */
const MODEL_DELAY_MS = 1500

const evidenceOf = (question: number) =>
  paintOf('[aria-label=Conversation]', `The code of locker${question} is`)

/** From each key press to the frame that shows the next question's evidence in its history. */
async function stepThrough(page: Page, first: number): Promise<number[]> {
  const milliseconds: number[] = []
  for (let question = first; question < first + STEPS; question++) {
    await sleep(PAUSE_MS)
    await page.evaluate(`addEventListener('keydown', ({ timeStamp }) => {
      window.stepMs = ${evidenceOf(question)}.then((paintedAt) => paintedAt - timeStamp)
    }, { once: true, capture: true })`)
    await page.keyboard.press('j')
    milliseconds.push(await page.evaluate<number>('window.stepMs'))
  }
  return milliseconds
}

const finding = (when: string, milliseconds: number[]): Finding => ({
  work: `Next question in a 256k history${when}, key press to paint`,
  measured: describeLatency(milliseconds),
  target: 'p95 under 100 ms',
  holds: percentile(milliseconds, 95) < 100,
})

export default async function* (bench: Bench): AsyncIterable<Finding> {
  const path = await syntheticMemLens(bench, {
    length: '256k',
    questions: QUESTIONS,
    repeatsSessions: false,
    hasPictures: false,
  })
  const workspace = join(bench.scratch, 'workspace')
  await memscope(workspace, 'add', path, '--name', 'long')
  await using server = await serve(workspace)
  await using browser = await launchChromium()
  const { datasets, runs } = server.client
  const page = await newPage(browser)
  await page.goto(server.url)
  await page.evaluate(evidenceOf(0))
  yield finding('', await stepThrough(page, 1))

  // One import after another, so that every step falls within one.
  let isStepping = true
  const importing = (async () => {
    for (let copy = 0; isStepping; copy++) await datasets.add.mutate({ path, name: `copy-${copy}` })
  })()
  const duringImport = await stepThrough(page, 1 + STEPS)
  isStepping = false
  await importing
  yield finding(' during an import', duringImport)

  const { duringRun } = await withModelServer(MODEL_DELAY_MS, async (baseUrl) => {
    const [run = 0] = await runs.launch.mutate({
      dataset: 'long',
      models: [{ provider: 'compatible', name: 'bench', baseUrl }],
      input: 'captions',
      concurrency: 4,
    })
    await page.goto(new URL(`/#/explore?dataset=1&runs=${run}&question=q_${2 * STEPS}`, server.url).href)
    await page.getByRole('button', { name: 'Pause' }).waitFor()
    const duringRun = await stepThrough(page, 1 + 2 * STEPS)
    const [listed] = await runs.list.query()
    if (!listed?.standing.toDo || !listed.standing.scored) throw new Error('The run was not under way.')
    await runs.stop.mutate({ run, how: 'cancel' })
    return { duringRun }
  })
  yield finding(' during a run', duringRun)
}
