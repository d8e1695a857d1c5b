import { LRUCache } from 'lru-cache'

/** Questions on one history are asked together, so only the latest few histories are worth keeping. */
const KEPT = 16

/**
 * Does each piece of work once, however many questions wait for it. Work that fails is tried once more, and after
 * that fails its other questions at once, until the run is resumed.
 */
export function sharedWork<Result>(
  kept = KEPT,
): (key: string, work: () => Promise<Result>) => Promise<Result> {
  const started = new LRUCache<string, Promise<Result> | 'failed once'>({ max: kept })
  return (key, work) => {
    const known = started.get(key)
    if (known instanceof Promise) return known
    const result = work()
    started.set(key, result)
    if (!known) result.catch(() => started.set(key, 'failed once'))
    return result
  }
}
