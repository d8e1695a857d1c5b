export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now()
  await work()
  return performance.now() - startedAt
}

/** By nearest rank. */
export const percentile = (values: number[], percent: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN

export const describeLatency = (milliseconds: number[]): string =>
  `median ${percentile(milliseconds, 50).toFixed(0)} ms, p95 ${percentile(milliseconds, 95).toFixed(0)} ms, of ${milliseconds.length}`
