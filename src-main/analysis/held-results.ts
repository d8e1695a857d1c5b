import { LRUCache } from 'lru-cache'
import type { RunResults } from './results'

/** A result takes about a kilobyte. */
const MOST_RESULTS = 300_000

/** The runs that were last looked at, so that memory does not grow with the number of runs in a workspace. */
export class HeldResults {
  private readonly recent = new LRUCache<number, RunResults>({
    maxSize: MOST_RESULTS,
    // Two runs always fit, so that they can be compared.
    sizeCalculation: ({ byId }) => Math.min(byId.all.length + 1, MOST_RESULTS / 2),
  })
  /** A board holds on to all of its runs, which then cost nothing more to find. */
  private readonly inUse = new Map<number, WeakRef<RunResults>>()

  get(runId: number): RunResults | undefined {
    return this.recent.get(runId) ?? this.inUse.get(runId)?.deref()
  }

  set(results: RunResults): void {
    this.recent.set(results.run.id, results)
    this.inUse.set(results.run.id, new WeakRef(results))
  }
}
