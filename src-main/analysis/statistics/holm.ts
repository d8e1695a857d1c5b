/** Holm's step-down adjustment, in the order given. It bounds the chance of any false finding, however the tests overlap. */
export function holm(pValues: number[]): number[] {
  const adjusted = [...pValues]
  let floor = 0
  for (const [rank, [at, pValue]] of [...pValues.entries()].sort(([, a], [, b]) => a - b).entries()) {
    floor = Math.max(floor, Math.min(1, pValue * (pValues.length - rank)))
    adjusted[at] = floor
  }
  return adjusted
}
