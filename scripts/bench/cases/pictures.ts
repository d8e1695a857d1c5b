import { join } from 'node:path'
import type { Bench, Finding } from '../benchmark'
import { timedInspect } from '../inspect'
import { describe, memscope, times } from '../measure'
import { syntheticMemLens } from '../memlens'
import { timedRun } from '../timed-run'

const QUESTIONS = 100
const AT_ONCE = 4
const MOST_BYTES = 400e6

export default async function* (bench: Bench): AsyncIterable<Finding> {
  const folder = await syntheticMemLens(bench, {
    length: '32k',
    questions: QUESTIONS,
    repeatsSessions: false,
    hasPictures: true,
  })
  const inspect = await timedInspect(bench, join(folder, 'dataset_32k.json'), AT_ONCE)
  const workspace = join(bench.scratch, 'workspace')

  async function race(work: string, leastSpeedUp: number, earlierSeconds = 0): Promise<Finding> {
    const flags = ['--concurrency', `${AT_ONCE}`]
    const run = await timedRun(workspace, 'memlens', { flags, expected: inspect.traffic })
    if (run.traffic.digest !== inspect.traffic.digest)
      throw new Error('Inspect AI did not send the same requests. Bring inspect_memlens.py up to date.')
    const seconds = earlierSeconds + run.seconds
    const speedUp = inspect.seconds / seconds
    return {
      work,
      measured: `${describe({ ...run, seconds })}; Inspect AI ${describe(inspect)}, of which ${inspect.resizingSeconds.toFixed(1)} s resizing; ${times(speedUp)} as fast`,
      target: `At least ${leastSpeedUp}×, under ${MOST_BYTES / 1e6} MB`,
      holds: speedUp >= leastSpeedUp && (run.peakBytes ?? Infinity) < MOST_BYTES,
    }
  }

  // Inspect's time includes reading the dataset, so ours does too.
  const adding = await memscope(workspace, 'add', folder, '--name', 'memlens')
  const work = `Add and ask ${QUESTIONS} MemLens 32k questions with pictures, ${AT_ONCE} at once`
  yield await race(work, 1, adding.seconds)
  yield await race('Ask them again, with the media cache warm', 3)
}
