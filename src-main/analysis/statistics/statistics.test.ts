// Reference values are from SciPy 1.17.1, statsmodels 0.15.0 and scikit-learn 1.9.1. Each test names the call.

import { describe, expect, it } from 'vitest'
import { clusterBootstrap } from './bootstrap'
import { contrast } from './contrast'
import { holm } from './holm'
import { mapInTurns } from './in-turns'
import { cohensKappa } from './kappa'
import { permutationTest } from './permutation'

const times = (count, value) => Array(count).fill(value)
const range = (count) => [...Array(count).keys()]
const apart = (values) => values.map((value, at) => ({ cluster: `h${at}`, terms: [value] }))
const within = (margin, ...values) =>
  values.map((value) =>
    expect.toSatisfy((found) => Math.abs(found - value) <= margin, `${value} ± ${margin}`),
  )

describe('the paired test', () => {
  // statsmodels: mcnemar([[0, b], [c, 0]], exact=True)
  it.each([
    [15, 5, 0.04138946533203125],
    [2600, 2400, 0.004883649737517494],
    [1, 1, 1],
    [0, 0, 1],
  ])('is exact McNemar on %i against %i', async (b, c, pValue) => {
    expect(await permutationTest(apart([...times(b, 1), ...times(c, -1), 0]))).toEqual({
      pValue: expect.closeTo(pValue, 10),
      test: 'exact McNemar',
    })
  })

  // SciPy: permutation_test((d,), np.sum, permutation_type='samples', n_resamples=np.inf)
  it.each([
    [[5, -2, 3, 1, 0, 7, -1, 4, 2, -3], 0.1796875],
    [[0.5, -0.25, 0.1, 0.2, -0.3, 0.75, 0.4, 0, 0.15, 0.6], 0.09375],
  ])('is exact on the sums %j', async (sums, pValue) => {
    expect(await permutationTest(apart(sums))).toEqual({
      pValue: expect.closeTo(pValue, 12),
      test: 'exact permutation over histories',
    })
  })

  // The same call; the second with a million samples. The margin is three standard errors of ours.
  it.each([
    [range(18).map((at) => (((at * 7) % 11) - 3.5) / 10), 0.064926],
    [[...times(70, 0.5), ...times(55, -0.5), ...times(30, 0.25), ...times(25, -0.25)], 0.1495],
  ])('samples where graded scores are too many to list', async (sums, expected) => {
    const { pValue, test } = await permutationTest(apart(sums))
    expect([pValue]).toEqual(within(3 * Math.sqrt((expected * (1 - expected)) / 20_000), expected))
    expect(test).toBe('sampled permutation over histories')
  })

  it('never gives a sampled p of 0', async () => {
    expect((await permutationTest(apart(times(100, 0.5)))).pValue).toBe(1 / 20_000)
  })

  // The same call, with the average of the two means as its statistic.
  it('weighs each history by its part in an average of means', async () => {
    const differences = range(8).flatMap((h) =>
      range(3).map((q) => {
        const difference = Number((h * 5 + q * 2) % 4 > 0) - Number((h + q) % 3 === 0)
        return { cluster: `h${h}`, terms: [difference, q === 0 ? difference : null] }
      }),
    )
    expect((await permutationTest(differences)).pValue).toBeCloseTo(0.078125, 12)
  })
})

// SciPy: bootstrap(totals of each history, statistic, paired=True, method='percentile', n_resamples=200_000)
describe('the bootstrap', () => {
  const clustered = (termsOf) =>
    range(30).flatMap((h) =>
      range(1 + (h % 5)).map((q) => ({
        cluster: `h${h}`,
        terms: termsOf(Number((h * 7 + q * 3) % 10 < 3 + (h % 6)), q),
      })),
    )

  it('resamples whole histories of unequal size', async () => {
    expect(await clusterBootstrap(clustered((score) => [score]))).toMatchObject({
      value: 0.6,
      interval: within(0.005, 0.51899, 0.68539),
      questions: 90,
      clusters: 30,
      warning: null,
    })
  })

  it('works out each mean of an average again', async () => {
    const { interval } = await clusterBootstrap(clustered((score, q) => [score, q === 0 ? score : null]))
    expect(interval).toEqual(within(0.006, 0.48297, 0.71667))
  })

  it('draws alike histories together, to the same end', async () => {
    const { interval } = await clusterBootstrap(apart([...times(130, 1), ...times(90, -1), ...times(780, 0)]))
    expect(interval).toEqual(within(0.0015, 0.011, 0.069))
  })

  it('depends on its seed and nothing else', async () => {
    const observations = apart(range(25).map(Math.sin))
    const [first, again, other] = await Promise.all(
      [0, 0, 1].map((seed) => clusterBootstrap(observations, seed)),
    )
    expect(again).toEqual(first)
    expect(other.interval).not.toEqual(first.interval)
  })

  it('warns below 20 histories', async () => {
    const warningAt = async (count) =>
      (await clusterBootstrap(apart(range(count).map((at) => at % 2)))).warning
    expect(await warningAt(19)).toContain('Only 19 histories')
    expect(await warningAt(20)).toBeNull()
  })

  it.each([
    ['share one history', [0, 1].map((score) => ({ cluster: 'h', terms: [score] }))],
    ['gives the same figure', apart(times(50, 1))],
    ['too few histories hold', range(30).map((h) => ({ cluster: `h${h}`, terms: [h % 2, h ? null : 1] }))],
  ])('gives no interval, and says "%s"', async (reason, observations) => {
    expect(await clusterBootstrap(observations)).toMatchObject({
      interval: null,
      warning: expect.stringContaining(reason),
    })
  })

  it('has no figure without questions, or with a term that is not known', async () => {
    expect(await clusterBootstrap([])).toBeNull()
    expect(await clusterBootstrap(apart([1, Number.NaN]))).toBeNull()
  })
})

it('mirrors a contrast when the runs change places', async () => {
  const pairs = range(24).map((at) => ({ cluster: `h${at}`, a: [Math.sin(at) ** 2], b: [(at % 5) / 4] }))
  const forward = await contrast(pairs)
  expect(await contrast(pairs.map(({ cluster, a, b }) => ({ cluster, a: b, b: a })))).toMatchObject({
    a: forward.b,
    difference: expect.closeTo(forward.a - forward.b, 12),
    interval: forward.interval.map((end) => expect.closeTo(-end, 12)).reverse(),
    pValue: forward.pValue,
  })
})

// statsmodels: multipletests(p, method='holm')
it("corrects by Holm's method", () => {
  expect(holm([0.04, 0.001, 0.03, 0.03, 0.6, 0.012, 0.9])).toEqual(
    within(1e-12, 0.15, 0.007, 0.15, 0.15, 1, 0.072, 1),
  )
})

// scikit-learn: cohen_kappa_score(first, second)
it("gives Cohen's κ, unless chance explains everything", () => {
  expect(cohensKappa([...'AABCDDABCA'].map((first, at) => [first, 'ABBCDAABDA'[at]]))).toBeCloseTo(
    0.5833333333,
    9,
  )
  expect(cohensKappa(times(3, ['A', 'A']))).toBeNull()
  expect(cohensKappa([])).toBeNull()
})

it('lets other work in while it computes', async () => {
  let hasRun = false
  setImmediate(() => {
    hasRun = true
  })
  const block = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10)
  expect((await mapInTurns(range(3), () => block() && hasRun)).at(-1)).toBe(true)
})
