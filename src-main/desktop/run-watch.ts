import { setTimeout as sleep } from 'node:timers/promises'
import type { inferRouterOutputs } from '@trpc/server'
import { Notification, powerSaveBlocker } from 'electron'
import { sum } from '#shared/collections'
import type { Api } from '../server/api/api'
import type { AppWindow } from './app-window'

type WorkingRun = inferRouterOutputs<Api>['desktop']['working'][number]
type ListedRun = inferRouterOutputs<Api>['runs']['list'][number]

const LOOK_EVERY_MS = 1000
const NO_PROGRESS_BAR = -1

/** Shows a core's runs outside the page: progress on the icon, a machine kept awake, a notice at the end. */
export class RunWatch {
  /** As last seen. */
  working: WorkingRun[] = []
  /** Runs that have ended count until the last one has, so that the bar does not fall back after each. */
  private readonly batch = new Map<number, WorkingRun>()
  private sleepBlocker: number | undefined
  /** A notice that is garbage collected no longer takes clicks. */
  private readonly notices = new Set<Notification>()

  constructor(private readonly window: AppWindow) {
    window.native.once('closed', () => this.keepAwake(false))
    void this.follow()
  }

  /** For when the core has died. Gives the runs that it was working on. */
  abandon(): WorkingRun[] {
    const { working } = this
    this.show([])
    return working
  }

  private async follow(): Promise<void> {
    while (!this.window.native.isDestroyed()) {
      // The page says when a core is not answering, and the next look catches up.
      await this.look().catch(() => {})
      await sleep(LOOK_EVERY_MS)
    }
  }

  private async look(): Promise<void> {
    const { core, native } = this.window
    const before = this.working
    const working = await core.desktop.working.query()
    // A core's last answer can arrive after the news of its death.
    if (native.isDestroyed() || this.working !== before) return
    const ended = before.filter(({ id }) => !working.some((run) => run.id === id))
    this.show(working)
    if (!ended.length || native.isFocused()) return
    for (const run of await core.runs.list.query()) {
      if (ended.some(({ id }) => id === run.id)) this.announce(run)
    }
  }

  private show(working: WorkingRun[]): void {
    this.working = working
    if (!working.length) this.batch.clear()
    for (const run of this.batch.values()) this.batch.set(run.id, { ...run, done: run.total })
    for (const run of working) this.batch.set(run.id, run)
    const runs = [...this.batch.values()]
    const total = sum(runs.map((run) => run.total))
    this.window.native.setProgressBar(total ? sum(runs.map((run) => run.done)) / total : NO_PROGRESS_BAR)
    this.keepAwake(working.length > 0 && this.window.isLocal)
  }

  private keepAwake(isNeeded: boolean): void {
    if (isNeeded) this.sleepBlocker ??= powerSaveBlocker.start('prevent-app-suspension')
    else if (this.sleepBlocker !== undefined) {
      powerSaveBlocker.stop(this.sleepBlocker)
      this.sleepBlocker = undefined
    }
  }

  private announce({ id, name, datasetId, standing: { toDo, headline } }: ListedRun): void {
    // Linux reads a body as markup, so the researcher's own words go in the title.
    const notice = new Notification({
      title: `${name} has ${toDo ? 'stopped' : 'finished'}`,
      body: `${headline.text} (${headline.label})`,
    })
    notice.once('click', () => {
      if (this.window.native.isDestroyed()) return
      this.window.bringForward()
      this.window.tell({ kind: 'open-run', dataset: datasetId, run: id })
    })
    this.notices.add(notice)
    notice.show()
  }
}
