import { UserError } from '#shared/errors'
import { onlyRetrieves } from '#shared/nouns/memory'
import type { Pace } from '#shared/nouns/run'
import { loadResults, type RunResults } from '../analysis/results/results'
import { checkPriced } from '../calls/budget'
import type { RunControl } from '../calls/run-control'
import { canonicalJson } from '../files/hash'
import { openModel } from '../models/open-model'
import { lockRun } from '../records/run-lock'
import { addJudging, getRun, setPauseReason, setSpendingCap } from '../records/run-store'
import type { Workspace } from '../storage/workspace'
import { configureJudging } from './configure'
import { type ExecutionOptions, openExecution } from './execution'

/**
 * Takes a run's lock and opens its models, so that whatever is wrong with either shows at once. The function
 * returned does the work and frees the lock. Each result is saved as it arrives.
 */
export async function prepareExecution(
  workspace: Workspace,
  runId: number,
  control: RunControl,
  options: ExecutionOptions = {},
): Promise<() => Promise<void>> {
  const unlock = lockRun(workspace, getRun(workspace, runId))
  let releaseIndex = () => {}
  try {
    if (options.rejudge)
      await appointJudge(workspace, loadResults(workspace, runId), options.rejudge, options)
    const before = loadResults(workspace, runId)
    releaseIndex = before.index.connection.hold()
    const work = await openExecution(workspace, before, control, options)
    if (options.maxCostUsd) setSpendingCap(workspace, runId, options.maxCostUsd)
    return () =>
      work().finally(() => {
        releaseIndex()
        unlock()
        setPauseReason(workspace, runId, control.reason)
      })
  } catch (error) {
    releaseIndex()
    unlock()
    throw error
  }
}

/** Naming the latest judge again continues its pass: a new one from the cache would only agree with itself. */
async function appointJudge(
  workspace: Workspace,
  { run, index, rows }: RunResults,
  { judge, templates }: NonNullable<ExecutionOptions['rejudge']>,
  { maxCostUsd = run.config.pace.maxCostUsd, skipCache = run.config.pace.skipCache }: Pace,
): Promise<void> {
  if (onlyRetrieves(run.config))
    throw new UserError('usage', `The run "${run.name}" only retrieves, so it has no replies to judge.`)
  const judging = configureJudging(index.benchmark, judge, run.config.templates, templates)
  // A new pass leaves every question pending, so whatever would refuse this judge must do so first.
  if (maxCostUsd) checkPriced([judging.judge])
  await openModel(judging.judge, workspace.media)
  const latest = run.judgings.at(-1)
  const isSame =
    latest &&
    canonicalJson([latest.judge, latest.templates]) === canonicalJson([judging.judge, judging.templates])
  const isUnfinished = rows.some(
    ({ scorerOutcome: outcome, prediction }) =>
      outcome === 'judge-failed' || (outcome === 'pending' && prediction),
  )
  if (!isSame || (skipCache && !isUnfinished)) addJudging(workspace, run.id, judging)
}
