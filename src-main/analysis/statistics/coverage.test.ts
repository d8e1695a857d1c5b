import { expect, it } from 'vitest'
import { seededRandom } from '#main/basics/random'
import { contrast } from './contrast'

const TRIALS = 1000

/** A is right half the time. B is better by `lead` on average, and by up to 20 points more or less on each history. */
const simulate = (random, histories, questions, lead) =>
  Array.from({ length: histories }, (_, history) => {
    const [ease, edge] = [0.3 + 0.4 * random(), lead + 0.4 * (random() - 0.5)]
    return Array.from({ length: questions }, () => ({
      cluster: String(history),
      a: [Number(random() < ease)],
      b: [Number(random() < ease + edge)],
    }))
  }).flat()

it.skipIf(!process.env.MEMSCOPE_SIMULATE).each([
  { histories: 5, questions: 50, least: 0.8 },
  { histories: 10, questions: 50, least: 0.87 },
  { histories: 20, questions: 50, least: 0.91 },
  { histories: 50, questions: 10, least: 0.92 },
  { histories: 800, questions: 1, least: 0.935 },
])(
  'intervals cover the truth, and tests keep their level, on $histories histories',
  async ({ histories, questions, least }) => {
    const random = seededRandom(histories)
    let [covered, falseFindings] = [0, 0]
    for (let trial = 0; trial < TRIALS; trial++) {
      const { interval } = await contrast(simulate(random, histories, questions, 0.05))
      covered += Number(!!interval && interval[0] <= 0.05 && 0.05 <= interval[1]) / TRIALS
      falseFindings +=
        Number((await contrast(simulate(random, histories, questions, 0))).pValue < 0.05) / TRIALS
    }
    console.log({ histories, questions, covered, falseFindings })
    expect(covered).toBeGreaterThan(least)
    expect(falseFindings).toBeLessThan(0.065)
  },
  600_000,
)
