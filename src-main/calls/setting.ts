import type { Workspace } from '../storage/workspace'
import type { Budget } from './budget'
import type { RunControl } from './run-control'

/** What all the calls of one stint of work on a run have in common. */
export interface CallSetting {
  workspace: Workspace
  runId: number
  repeat: number | undefined
  cache: CacheUse
  control: RunControl
  budget: Budget | null
}

export interface CacheUse {
  reads: boolean
  /** Not when asking again what was picked for being missed, or a later run would get the better of two tries. */
  writes: boolean
  /** The run whose replies are taken where several have one. */
  prefersRunId?: number
}
