import { join } from 'node:path'
import type { Bench, Finding } from '../benchmark'
import { launchChromium, newPage, paintOf } from '../browser'
import { percentile } from '../latency'
import { addSyntheticQuiz } from '../quiz'
import { serve } from '../serving'

const LAUNCHES = 5

export default async function* ({ kept }: Bench): AsyncIterable<Finding> {
  const folder = await kept('usual-workspace', async (folder) => {
    for (const name of ['first', 'second', 'third'])
      await addSyntheticQuiz(join(folder, 'workspace'), { name, questions: 1000, runs: 4 })
  })
  await using browser = await launchChromium()
  const milliseconds: number[] = []
  for (let launch = 0; launch < LAUNCHES; launch++) {
    const page = await newPage(browser)
    const startedAt = performance.now()
    await using server = await serve(join(folder, 'workspace'))
    await page.goto(`${server.url}#/explore?dataset=1&runs=2`, { waitUntil: 'commit' })
    await page.evaluate(paintOf('[aria-label=Questions] tbody', '?'))
    milliseconds.push(performance.now() - startedAt)
    await page.close()
  }
  const [median, slowest] = [percentile(milliseconds, 50) / 1000, Math.max(...milliseconds) / 1000]
  yield {
    work: "From starting `serve` to a run's painted table in an open Chromium, with 3 datasets of 1,000 questions and 12 runs",
    measured: `median ${median.toFixed(2)} s, slowest ${slowest.toFixed(2)} s, of ${LAUNCHES}`,
    target: 'Under 1.5 s',
    holds: median < 1.5,
  }
}
