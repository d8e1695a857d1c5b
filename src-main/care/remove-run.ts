import { freeName } from '#main/basics/free-name'
import { DAY_MS } from '#shared/clock'
import { UserError } from '#shared/errors'
import { REMOVED_RUNS_KEPT_DAYS, type Run } from '#shared/nouns/run'
import { probesOf } from '../analysis/probes/trials'
import { discardRunLock, withRunsLocked } from '../records/run-lock'
import { changeRun, getRun, listRuns } from '../records/run-store'
import type { Workspace } from '../storage/workspace'

export interface RemovedRun {
  id: number
  name: string
  dataset: string
  removedAt: string
}

/** Only hides the run, and its probes with it, so that restoring it is exact. */
export function removeRun(workspace: Workspace, key: string | number): void {
  const source = getRun(workspace, key)
  const runs = [source, ...probesOf(workspace, source)]
  const removedAt = new Date().toISOString()
  const hide = ({ id }: Run) =>
    changeRun(workspace, id, () =>
      workspace.sql('UPDATE runs SET removed_at = ? WHERE id = ?').run(removedAt, id),
    )
  withRunsLocked(workspace, runs, () => workspace.write(() => runs.forEach(hide)))
}

/** The latest first. */
export const listRemovedRuns = (workspace: Workspace): RemovedRun[] =>
  workspace
    .sql<RemovedRun>(
      `SELECT runs.id, runs.name, datasets.name AS dataset, removed_at AS removedAt
       FROM runs JOIN datasets ON datasets.id = dataset_id WHERE removed_at IS NOT NULL ORDER BY removed_at DESC`,
    )
    .all()

/** Gives the run's name, which is a new one if another run has taken its own meanwhile. */
export function restoreRun(workspace: Workspace, key: string | number): string {
  const run = listRemovedRuns(workspace).find(({ id, name }) => id === key || name === key)
  if (!run) {
    throw new UserError(
      'not-found',
      `There is no removed run "${key}". They are kept for ${REMOVED_RUNS_KEPT_DAYS} days, unless their dataset is removed.`,
    )
  }
  return workspace.write(() => {
    const probes = workspace
      .sql<Pick<RemovedRun, 'id' | 'name'>>(
        "SELECT id, name FROM runs WHERE removed_at = ? AND config ->> '$.probe.source.id' = ?",
      )
      .all(run.removedAt, run.id)
    for (const probe of probes) bringBack(workspace, probe)
    return bringBack(workspace, run)
  })
}

function bringBack(workspace: Workspace, run: Pick<RemovedRun, 'id' | 'name'>): string {
  return changeRun(workspace, run.id, () => {
    const name = freeName(
      run.name,
      listRuns(workspace).map(({ name }) => name),
    )
    workspace.sql('UPDATE runs SET removed_at = NULL, name = ? WHERE id = ?').run(name, run.id)
    return name
  })
}

export function deleteRemovedRuns(workspace: Workspace, { olderThanDays = 0 } = {}): void {
  const before = new Date(Date.now() - olderThanDays * DAY_MS).toISOString()
  const ids = workspace.write(() => deleteRuns(workspace, 'removed_at <= ?', before))
  for (const runId of ids) {
    discardRunLock(workspace, runId)
    workspace.emit({ topic: 'runs', runId })
  }
}

/** For good, within the caller's transaction. Gives their ids. */
export function deleteRuns(
  workspace: Workspace,
  which: 'removed_at <= ?' | 'dataset_id = ?',
  value: string | number,
): number[] {
  const ids = workspace.sql<number>(`DELETE FROM runs WHERE ${which} RETURNING id`).pluck().all(value)
  // Runs share what they were shown, so no cascade can take it.
  if (ids.length)
    workspace
      .sql('DELETE FROM shown WHERE NOT EXISTS (SELECT 1 FROM predictions WHERE shown_hash = hash)')
      .run()
  return ids
}
