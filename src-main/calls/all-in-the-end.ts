/** `Promise.all`, but a failure waits for the rest: calls that are under way are paid for, and must be saved. */
export async function allInTheEnd<Result>(work: (Promise<Result> | Result)[]): Promise<Result[]> {
  await Promise.allSettled(work)
  return Promise.all(work)
}
