import { allInTheEnd } from '#main/calls/all-in-the-end'
import { messageOf } from '#shared/errors'
import { awaitsWork, loadResults } from '../analysis/results/results'
import { RunControl } from '../calls/run-control'
import { explained } from '../faults/explain'
import { assistantsOf } from '../memory/assistants/errands'
import { openEmbeddings, openModel } from '../models/open-model'
import { isRunLocked } from '../records/run-lock'
import type { Workspace } from '../storage/workspace'
import type { ExecutionOptions } from './execution'
import { createRuns, type Plan } from './plan'
import { prepareExecution } from './prepare-execution'

export interface Activity {
  /** `elsewhere` is another process's work, which this one cannot stop. */
  state: 'queued' | 'running' | 'stopping' | 'elsewhere'
  msLeft: number | null
}

export interface Started {
  runIds: number[]
  /** Rejects only on a fault of our own, which is also kept as the run's pause reason. */
  finished: Promise<void>
}

interface Job {
  control: RunControl
  finished?: Promise<unknown>
  start?: { atMs: number; pending: number }
}

/** The runs that this process is working on. */
export class Runner {
  private readonly jobs = new Map<number, Job>()
  private readonly faults = new Map<number, string>()

  constructor(private readonly workspace: Workspace) {}

  /** The runs of one launch take turns, so that its concurrency is what the endpoint really sees. */
  async launch(...plans: Plan[]): Promise<Started> {
    // A missing key should leave no empty run behind.
    for (const { config, judging } of plans.flatMap(({ runs }) => runs)) {
      for (const spec of [config.model, judging?.judge ?? []].flat())
        await openModel(spec, this.workspace.media)
      for (const [purpose, spec] of assistantsOf(config))
        await (purpose === 'embedding' ? openEmbeddings(spec) : openModel(spec, this.workspace.media))
    }
    const runIds = this.workspace.write(() => plans.flatMap((plan) => createRuns(this.workspace, plan)))
    const turns: Promise<void>[] = []
    for (const runId of runIds) turns.push((await this.start(runId, {}, turns.at(-1))).finished)
    // A fault in one run is told only once the others have ended.
    return { runIds, finished: allInTheEnd(turns).then(() => {}) }
  }

  async start(runId: number, options: ExecutionOptions, after?: Promise<void>): Promise<Started> {
    const job: Job = { control: new RunControl() }
    const work = await prepareExecution(this.workspace, runId, job.control, options)
    this.jobs.set(runId, job)
    const stopped = new Promise((resolve) => job.control.paused.addEventListener('abort', resolve))
    const finished = Promise.race([Promise.allSettled([after]), stopped])
      .then(() => {
        job.start = { atMs: Date.now(), pending: this.pendingIn(runId) }
        return this.recorded(runId, job.control, work)
      })
      .finally(() => {
        this.jobs.delete(runId)
        this.workspace.emit({ topic: 'runs', runId })
      })
    job.finished = Promise.allSettled([finished])
    return { runIds: [runId], finished }
  }

  /** `pause` lets the calls in flight finish; `cancel` gives them up. Either way the run can be resumed. */
  stop(runId: number, how: 'pause' | 'cancel'): void {
    this.jobs.get(runId)?.control[how]()
    this.workspace.emit({ topic: 'runs', runId })
  }

  async stopAll(how: 'pause' | 'cancel'): Promise<void> {
    const jobs = [...this.jobs]
    for (const [runId] of jobs) this.stop(runId, how)
    await Promise.all(jobs.map(([, job]) => job.finished))
  }

  get runIds(): number[] {
    return [...this.jobs.keys()]
  }

  activityOf(runId: number): Activity | null {
    const job = this.jobs.get(runId)
    if (!job) return isRunLocked(this.workspace, runId) ? { state: 'elsewhere', msLeft: null } : null
    if (job.control.paused.aborted) return { state: 'stopping', msLeft: null }
    if (!job.start) return { state: 'queued', msLeft: null }
    const pending = this.pendingIn(runId)
    const done = job.start.pending - pending
    return { state: 'running', msLeft: done > 0 ? ((Date.now() - job.start.atMs) / done) * pending : null }
  }

  /** What stopped the run's last stint of work here. A full disk keeps it from being saved as the pause reason. */
  faultOf(runId: number): string | null {
    return this.faults.get(runId) ?? null
  }

  private async recorded(runId: number, control: RunControl, work: () => Promise<void>): Promise<void> {
    const { log } = this.workspace
    this.faults.delete(runId)
    log.info(`Run ${runId} started`)
    try {
      await work()
      log.info(`Run ${runId} ${control.paused.aborted ? 'paused' : 'ended'}`)
    } catch (error) {
      this.faults.set(runId, messageOf(explained(error)))
      log.info(`Run ${runId} paused`)
      log.error(`Run ${runId} met a fault`, error)
      throw error
    }
  }

  private pendingIn(runId: number): number {
    const results = loadResults(this.workspace, runId)
    return results.byId.all.filter((result) => awaitsWork(results, result)).length
  }
}
