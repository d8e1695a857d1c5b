import { LRUCache } from 'lru-cache'

/** Questions on one history are asked together, so only the latest few histories are worth keeping. */
const KEPT = 16

/** Does each piece of work once, however many questions wait for it. Work that failed is tried anew. */
export function sharedWork<Result>(
  kept = KEPT,
): (key: string, work: () => Promise<Result>) => Promise<Result> {
  const started = new LRUCache<string, Promise<Result>>({ max: kept })
  return (key, work) => {
    const known = started.get(key)
    if (known) return known
    const result = work()
    started.set(key, result)
    result.catch(() => started.delete(key))
    return result
  }
}

/** `Promise.all`, but a failure waits for the rest: calls that are under way are paid for, and must be saved. */
export async function allInTheEnd<Result>(work: (Promise<Result> | Result)[]): Promise<Result[]> {
  await Promise.allSettled(work)
  return Promise.all(work)
}
