import { memoize } from '#shared/collections'
import type { History, Session, Turn } from '#shared/nouns/history'
import { fromJson } from '../storage/json'
import type { Database } from '../storage/sqlite'

const historyQueries = memoize((db: Database) => ({
  title: db.prepare<[string], { title: string | null }>('SELECT title FROM histories WHERE id = ?'),
  sessions: db.prepare<[string], { heading: string; turns: string }>(
    `SELECT heading, turns FROM sessions JOIN session_bodies ON session_bodies.id = body_id
     WHERE history_id = ? ORDER BY position`,
  ),
}))

export function readHistory(db: Database, id: string): History | undefined {
  const queries = historyQueries(db)
  const row = queries.title.get(id)
  if (!row) return undefined
  // One by one, so that the history is never held twice.
  const sessions = Array.from(queries.sessions.iterate(id), ({ heading, turns }) => ({
    ...fromJson<Omit<Session, 'turns'>>(heading),
    turns: fromJson<Turn[]>(turns),
  }))
  return { id, title: row.title ?? undefined, sessions }
}
