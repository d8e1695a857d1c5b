import { UserError } from '#shared/errors'
import type { Judging, Run, RunConfig } from '#shared/nouns/run'
import { fromJson } from '../storage/json'
import { reviseRun } from '../storage/revision'
import type { Workspace } from '../storage/workspace'

/** A `lead-in` is asked only because a later turn of its dialogue needs it, and is not scored. */
type Role = 'scored' | 'lead-in' | 'other-shard'
export type Roles = Map<string, Role>

type Row = Omit<Run, 'config' | 'judgings'> & { config: string }
const SELECT_RUNS = `SELECT id, name, dataset_id AS datasetId, fingerprint, config, app_version AS appVersion,
  created_at AS createdAt, pause_reason AS pauseReason, revision FROM runs WHERE removed_at IS NULL`

export const listRuns = (workspace: Workspace): Run[] =>
  workspace
    .sql<Row>(`${SELECT_RUNS} ORDER BY id`)
    .all()
    .map((row) => fromRow(workspace, row))

/** By name, or by id. */
export function getRun(workspace: Workspace, key: string | number): Run {
  const row = workspace.sql<Row>(`${SELECT_RUNS} AND ${typeof key === 'string' ? 'name' : 'id'} = ?`).get(key)
  if (row) return fromRow(workspace, row)
  const names = listRuns(workspace).map(({ name }) => name)
  throw new UserError(
    'not-found',
    `There is no run "${key}". ${names.length ? `The latest are: ${names.slice(-8).join(', ')}.` : 'Start one first.'}`,
  )
}

export function createRun(
  workspace: Workspace,
  run: Pick<Run, 'name' | 'datasetId' | 'fingerprint' | 'config' | 'appVersion'>,
  roles: Roles,
): number {
  const id = workspace.write(() => {
    if (workspace.sql(`${SELECT_RUNS} AND name = ?`).get(run.name)) throw nameTaken(run.name)
    const { lastInsertRowid } = workspace
      .sql(
        'INSERT INTO runs (name, dataset_id, fingerprint, config, app_version, created_at) VALUES (?, ?, ?, ?, ?, ?)',
      )
      .run(
        run.name,
        run.datasetId,
        run.fingerprint,
        JSON.stringify(run.config),
        run.appVersion,
        new Date().toISOString(),
      )
    for (const [questionId, role] of roles) {
      workspace
        .sql('INSERT INTO run_questions (run_id, question_id, role) VALUES (?, ?, ?)')
        .run(lastInsertRowid, questionId, role)
    }
    return Number(lastInsertRowid)
  })
  workspace.emit({ topic: 'runs', runId: id })
  return id
}

export const nameTaken = (name: string): UserError =>
  new UserError('conflict', `There is already a run "${name}". Resume it, or choose another name.`)

/** Those of renamed and removed runs too: new repeats must never be averaged with them. */
export const seriesInUse = (workspace: Workspace): string[] =>
  workspace
    .sql<string>("SELECT DISTINCT config ->> '$.repeat.series' AS series FROM runs WHERE series IS NOT NULL")
    .pluck()
    .all()

export const rolesOf = (workspace: Workspace, runId: number): Roles =>
  new Map(
    workspace
      .sql<[string, Role]>('SELECT question_id, role FROM run_questions WHERE run_id = ?')
      .raw()
      .all(runId),
  )

/** Every question whose prediction, verdicts or review may differ from what they were at the run's revision. */
export const questionsChangedSince = (workspace: Workspace, { id, revision }: Run): Set<string> =>
  new Set(
    workspace
      .sql<string>('SELECT question_id FROM run_questions WHERE run_id = ? AND revision >= ?')
      .pluck()
      .all(id, revision),
  )

/** Every change to a run goes through here, so that cached results and open views follow it. */
export function changeRun<Result>(workspace: Workspace, runId: number, change: () => Result): Result {
  const result = workspace.write(() => {
    reviseRun(workspace, runId)
    return change()
  })
  workspace.emit({ topic: 'runs', runId })
  return result
}

export function setPauseReason(workspace: Workspace, runId: number, reason: string | null): void {
  changeRun(workspace, runId, () =>
    workspace.sql('UPDATE runs SET pause_reason = ? WHERE id = ?').run(reason, runId),
  )
}

/** The one part of a run's configuration that may change. */
export function setSpendingCap(workspace: Workspace, runId: number, maxCostUsd: number): void {
  const update = "UPDATE runs SET config = json_set(config, '$.pace.maxCostUsd', ?) WHERE id = ?"
  changeRun(workspace, runId, () => workspace.sql(update).run(maxCostUsd, runId))
}

export function setAgentVersion(workspace: Workspace, runId: number, version: string | null): void {
  const update = "UPDATE runs SET config = json_set(config, '$.agentVersion', ?) WHERE id = ?"
  changeRun(workspace, runId, () => workspace.sql(update).run(version, runId))
}

export function addJudging(
  workspace: Workspace,
  runId: number,
  judging: Pick<Judging, 'judge' | 'templates'>,
): number {
  const { lastInsertRowid } = changeRun(workspace, runId, () =>
    workspace
      .sql('INSERT INTO judgings (run_id, config, created_at) VALUES (?, ?, ?)')
      .run(runId, JSON.stringify(judging), new Date().toISOString()),
  )
  return Number(lastInsertRowid)
}

function fromRow(workspace: Workspace, row: Row): Run {
  const judgings = workspace
    .sql<{ id: number; config: string; createdAt: string }>(
      'SELECT id, config, created_at AS createdAt FROM judgings WHERE run_id = ? ORDER BY id',
    )
    .all(row.id)
    .map(({ config, ...judging }) => ({
      ...judging,
      ...fromJson<Pick<Judging, 'judge' | 'templates'>>(config),
    }))
  return { ...row, config: fromJson<RunConfig>(row.config), judgings }
}
