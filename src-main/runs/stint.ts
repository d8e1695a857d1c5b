import { messageOf } from '#shared/errors'
import type { RunResults } from '../analysis/results/results'
import type { RunControl } from '../calls/run-control'
import { explained } from '../faults/explain'
import type { Workspace } from '../storage/workspace'

/** What answering and judging share in one stint of work on a run. */
export class Stint {
  private fault: unknown
  private unsaved: (() => void)[] = []

  constructor(
    readonly workspace: Workspace,
    /** As they stood at the start. */
    readonly before: RunResults,
    readonly control: RunControl,
    readonly retriesFailures: boolean,
  ) {}

  /** Skips the job once the run is stopped. */
  async attempt(job: () => Promise<void>): Promise<void> {
    const { paused } = this.control
    try {
      if (!paused.aborted) await job()
    } catch (error) {
      if (!(paused.aborted && error instanceof Error && error.name === 'AbortError')) this.halt(error)
    }
  }

  /** Saves in this turn of the event loop, but after the next calls have left, and in one commit with its other results. */
  save(write: () => void): void {
    if (this.unsaved.push(write) === 1) setImmediate(() => this.commit())
  }

  /** Throws the first fault, if there was one. */
  end(): void {
    this.commit()
    if (this.fault) throw this.fault
  }

  private commit(): void {
    const writes = this.unsaved.splice(0)
    if (!writes.length) return
    try {
      this.workspace.write(() => {
        for (const write of writes) write()
      })
    } catch (error) {
      this.halt(error)
    }
  }

  /** A fault of our own, such as a full disk, stops the run; it must never pass for the model's failure. */
  private halt(error: unknown): void {
    this.fault ??= error
    this.control.pause(messageOf(explained(error)))
  }
}
