import { sum } from '#shared/collections'
import { plural } from '#shared/format'
import type { Workspace } from '../storage/workspace'
import type { Result, RunResults } from './results'

const counted = new WeakMap<RunResults, Map<string, number>>()

/** A model that cannot write a request never zooms, and its score would pass for that of zooming. */
export function zoomWarnings(workspace: Workspace, results: RunResults, rows: Result[]): string[] {
  if (results.run.config.memory !== 'zoom') return []
  const byQuestion = counted.get(results) ?? countUnreadable(workspace, results.run.id)
  counted.set(results, byQuestion)
  const rounds = rows.flatMap(({ id }) => byQuestion.get(id) ?? [])
  if (!rounds.length) return []
  return [
    `No time window could be read in ${plural(sum(rounds), 'zoom round')} of ${plural(rounds.length, 'question')}. Such a round shows no new frames.`,
  ]
}

const countUnreadable = (workspace: Workspace, runId: number): Map<string, number> =>
  new Map(
    workspace
      .sql<[string, number]>(
        `SELECT question_id, count(*)
         FROM predictions JOIN shown ON hash = shown_hash, json_each(body, '$.zoom.rounds') AS round
         WHERE run_id = ? AND round.value ->> 'reading' = 'unreadable' GROUP BY question_id`,
      )
      .raw()
      .all(runId),
  )
