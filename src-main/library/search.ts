import { UserError } from '#shared/errors'
import { matchesIn, searchTerms, termsPattern } from '#shared/matches'
import { momentOf, partText, speakerOf, type Turn } from '#shared/nouns/history'
import type { TurnRef } from '#shared/nouns/references'
import { fromJson } from '../storage/json'
import type { DatasetIndex } from './dataset-index'
import { spaceOutCjk, TURNS_PER_BODY } from './search-table'
import { type Snippet, snippetOf } from './snippet'

interface Place extends TurnRef {
  historyId: string
  title: string | null
  date: string | null
}

/** A turn that a search found. Benchmarks reuse sessions, so it may stand in many histories. */
export interface FoundTurn extends Snippet {
  places: Place[]
  /** Absent for a cue, which is no one's turn. */
  speaker: string | undefined
  /** The part that matches best, which the snippet is from. */
  part: number
  /** What that part is: `text`, a kind of media for its caption, or the track of a cue. */
  source: string
  atMs: number | undefined
}

export interface SearchHit extends TurnRef {
  historyId: string
  snippet: string
}

/** Quoting makes every term plain text to FTS5. */
const ftsQuery = (terms: string[]) => terms.map((term) => `"${spaceOutCjk(term)}"`).join(' ')

/** Turns that hold every word and "phrase", best first. Each is counted once, however often its session recurs. */
export function findTurns(
  { db }: DatasetIndex,
  text: string,
  { limit, offset = 0 }: { limit: number; offset?: number },
): { total: number; turns: FoundTurn[] } {
  const terms = searchTerms(text)
  if (!terms.length) return { total: 0, turns: [] }
  const matches = 'FROM turn_search WHERE turn_search MATCH ?'
  const readTurn = db.prepare<[string, number], string>('SELECT turns -> ? FROM session_bodies WHERE id = ?')
  const readPlaces = db.prepare<[number], Omit<Place, 'turn'>>(
    `SELECT history_id AS historyId, title, position AS session, heading ->> 'date' AS date
     FROM sessions JOIN histories ON histories.id = history_id WHERE body_id = ? ORDER BY history_id, position`,
  )
  const turns = db
    .prepare<[string, number, number], number>(
      `SELECT rowid ${matches} ORDER BY rank, rowid LIMIT ? OFFSET ?`,
    )
    .pluck()
    .all(ftsQuery(terms), limit, offset)
    .map((rowid) => {
      const [body, turn] = [Math.floor(rowid / TURNS_PER_BODY), rowid % TURNS_PER_BODY]
      return {
        places: readPlaces.all(body).map((place) => ({ ...place, turn })),
        ...quote(fromJson<Turn>(readTurn.pluck().get(`$[${turn}]`, body) ?? ''), terms),
      }
    })
  const total = db.prepare<[string], number>(`SELECT count(*) ${matches}`).pluck().get(ftsQuery(terms))
  return { total: total ?? 0, turns }
}

/** As `findTurns`, but a recurring session counts once for each history. */
export function searchConversations(
  index: DatasetIndex,
  text: string,
  limit: number,
): { total: number; hits: SearchHit[] } {
  const terms = searchTerms(text)
  if (!terms.length) throw new UserError('usage', 'Give a word to search for.')
  const total = index.db
    .prepare<[string], number>(
      `SELECT count(*) FROM turn_search JOIN sessions ON body_id = turn_search.rowid / ${TURNS_PER_BODY}
       WHERE turn_search MATCH ?`,
    )
    .pluck()
    .get(ftsQuery(terms))
  const hits = findTurns(index, text, { limit }).turns.flatMap(({ places, snippet }) =>
    places.map(({ historyId, session, turn }) => ({ historyId, session, turn, snippet })),
  )
  return { total: total ?? 0, hits: hits.slice(0, limit) }
}

function quote(turn: Turn, terms: string[]): Omit<FoundTurn, 'places'> {
  const texts = turn.parts.map((part) => partText(part).replace(/\s+/g, ' '))
  const patterns = terms.map((term) => termsPattern([term]))
  const held = texts.map((text) => patterns.filter((pattern) => matchesIn(text, pattern).length).length)
  const position = held.indexOf(Math.max(...held))
  const part = turn.parts[position]
  const track = part?.kind === 'text' ? part.cue?.track : undefined
  return {
    speaker: track ? undefined : speakerOf(turn),
    part: position,
    source: track ?? part?.kind ?? 'text',
    atMs: momentOf(turn, position),
    ...snippetOf(texts[position] ?? '', termsPattern(terms)),
  }
}
