import { formatCount, formatDuration, formatPercent, formatUsd, plural } from '#shared/format'
import { loadResults } from '../analysis/results/results'
import { standingOf } from '../analysis/scores/standing'
import { checkFiles } from '../audit/file-check'
import { spendingOf } from '../calls/ledger'
import type { DatasetIndex } from '../library/dataset-index'
import type { AddOptions } from '../library/index-dataset'
import { type Estimate, estimateRun } from '../runs/estimate'
import type { Plan, PlannedRun } from '../runs/plan'
import { Runner, type Started } from '../runs/runner'
import type { Workspace } from '../storage/workspace'
import { cancellable, interruptible } from './interrupt'
import { showProgress, warn } from './terminal'

const PROGRESS_EVERY_MS = 1000
const GRACE_MS = 5000

export const withImportProgress = <Result>(work: (options: AddOptions) => Promise<Result>): Promise<Result> =>
  cancellable('Cancelled. The dataset is as it was before.', (signal) =>
    work({
      signal,
      onProgress: ({ name, fraction, questions }) =>
        showProgress(`${name}: ${Math.round(fraction * 100)}%, ${plural(questions, 'question')}`),
    }),
  )

export const checkFilesWithProgress = (workspace: Workspace, index: DatasetIndex): Promise<void> =>
  cancellable('Cancelled. Nothing of this check was kept.', (signal) =>
    checkFiles(workspace, index, {
      signal,
      onProgress: ({ done, total }) =>
        showProgress(`Checking files: ${formatCount(done)} of ${formatCount(total)}`),
    }),
  )

/** With video it takes as long as cutting every frame does. */
export function estimateWithProgress(workspace: Workspace, plan: Plan, run: PlannedRun): Promise<Estimate> {
  let built = 0
  return estimateRun(workspace, plan, run, undefined, () =>
    showProgress(`${run.name}: estimating, ${formatCount(++built)} of ${formatCount(plan.questions.length)}`),
  )
}

/** Shows progress until the work ends. Ctrl-C gives the calls in flight, which are paid for, a moment to finish. */
export async function workOn(
  workspace: Workspace,
  start: (runner: Runner) => Promise<Started>,
): Promise<number[]> {
  const runner = new Runner(workspace)
  const { runIds, finished } = await start(runner)
  const ticker = setInterval(() => showRunProgress(workspace, runner, runIds), PROGRESS_EVERY_MS)
  let grace: NodeJS.Timeout | undefined
  const stop = () => {
    if (grace) return void runner.stopAll('cancel')
    warn('Stopping after the calls in flight. Press Ctrl-C again to give them up.')
    grace = setTimeout(stop, GRACE_MS)
    void runner.stopAll('pause')
  }
  try {
    await interruptible(() => finished, stop)
  } finally {
    clearInterval(ticker)
    clearTimeout(grace)
  }
  return runIds
}

function showRunProgress(workspace: Workspace, runner: Runner, runIds: number[]): void {
  const runId = runIds.find((id) => runner.activityOf(id))
  if (runId === undefined) return
  const results = loadResults(workspace, runId)
  const { total, counts, toDo, accuracy } = standingOf(results)
  const { costUsd } = spendingOf(workspace, runId)
  const msLeft = runner.activityOf(runId)?.msLeft
  const facts = [
    `${formatCount(total - toDo)} of ${formatCount(total)}`,
    accuracy !== null && `${formatPercent(accuracy)} correct so far`,
    counts.failed && `${counts.failed} failed`,
    costUsd !== 0 && `cost ${formatUsd(costUsd)}`,
    msLeft && `about ${formatDuration(msLeft)} left`,
  ]
  showProgress(`${results.run.name}: ${facts.filter(Boolean).join(', ')}`)
}
