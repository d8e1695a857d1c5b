import { createHash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type { Problem, ProblemKind, Subset } from '#shared/nouns/dataset'
import { type History, isMedia, type MediaPart, type Turn, turnText } from '#shared/nouns/history'
import type { Question } from '#shared/nouns/question'
import type { Origin } from '../benchmarks/benchmark'
import { shortHash } from '../files/hash'
import type { Candidate } from '../files/survey'
import { type Database, openDatabase } from '../storage/sqlite'
import { describeQuestion, ownMedia } from './describe-question'
import { INDEX_SCHEMA, type IndexSummary, readHistory, spaceOutCjk, TURNS_PER_BODY } from './index-schema'

const INSERTS = {
  question: 'INSERT INTO questions VALUES (?, ?, ?, ?)',
  history: 'INSERT INTO histories VALUES (?, ?)',
  body: 'INSERT INTO session_bodies VALUES (?, ?)',
  session: 'INSERT INTO sessions VALUES (?, ?, ?, ?)',
  media: 'INSERT INTO media VALUES (?, ?, ?)',
  source: 'INSERT OR IGNORE INTO media_sources VALUES (?, ?)',
  use: 'INSERT INTO media_uses VALUES (?, ?, ?)',
  peek: 'INSERT OR IGNORE INTO peeks VALUES (?, ?)',
  problem: 'INSERT INTO problems VALUES (?)',
  subset: 'INSERT INTO subsets VALUES (?)',
  search: 'INSERT INTO turn_search (rowid, text) VALUES (?, ?)',
}

/** By default FTS5 spends half its time merging small segments. A few dozen large ones can stay as they are. */
const SEARCH_TUNING = { hashsize: 4 * 2 ** 20, automerge: 0, crisismerge: 64 }

interface Body {
  id: number
  hash: string
}

/** Writes one index file. Nothing refers to the file until it is finished, so it needs no journal. */
export class IndexWriter {
  private readonly db: Database
  private readonly insert: (table: keyof typeof INSERTS, ...values: unknown[]) => void
  private readonly bodyIds = new Map<string, number>()
  private readonly bodiesByDigest = new Map<string, Body>()
  private readonly historyHashes = new Map<string, string>()
  private readonly recentHistories = new LRUCache<string, History>({ max: 8 })
  private readonly questionIds = new Set<string>()
  private readonly mediaPaths = new Set<string>()
  private readonly fingerprint = createHash('sha256')
  private readonly problemCounts = { skipped: 0, warning: 0 }
  firstProblem: Problem | undefined

  constructor(path: string) {
    this.db = openDatabase(path)
    this.db.unsafeMode()
    this.db.exec(`PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; BEGIN; ${INDEX_SCHEMA}`)
    for (const [name, value] of Object.entries(SEARCH_TUNING))
      this.db.exec(`INSERT INTO turn_search (turn_search, rank) VALUES ('${name}', ${value})`)
    const statements = new Map(Object.entries(INSERTS).map(([table, sql]) => [table, this.db.prepare(sql)]))
    this.insert = (table, ...values) => statements.get(table)?.run(...values)
  }

  /** A history whose id was already seen is left as it was; the question that repeats it is reported. */
  addHistory(history: History, digests: string[] = []): void {
    if (this.historyHashes.has(history.id)) return
    const hashed = history.sessions.map(({ turns, ...heading }, position) => {
      const digest = digests[position]
      const body = (digest && this.bodiesByDigest.get(digest)) || this.addBody(turns)
      if (digest) this.bodiesByDigest.set(digest, body)
      this.insert('session', history.id, position, JSON.stringify(heading), body.id)
      return [heading.date, body.hash]
    })
    this.insert('history', history.id, history.title ?? null)
    this.historyHashes.set(history.id, shortHash(JSON.stringify(hashed)))
    this.recentHistories.set(history.id, history)
  }

  hasSession(digest: string): boolean {
    return this.bodiesByDigest.has(digest)
  }

  addQuestion(question: Question, raw: unknown, origin: Origin): void {
    const skip = (why: string, kind?: ProblemKind) =>
      this.addProblem({
        ...origin,
        severity: 'skipped',
        kind,
        questionId: question.id,
        message: `Skipped: ${why}`,
      })
    const history = this.recentHistories.get(question.historyId) ?? readHistory(this.db, question.historyId)
    if (this.questionIds.has(question.id))
      skip('an earlier one has the same id. Give each its own.', 'duplicate-id')
    else if (!history) skip(`its history "${question.historyId}" was not found. Check the download.`)
    else {
      const entry = describeQuestion(question, history, this.historyHashes.get(history.id) ?? '')
      this.insert(
        'question',
        this.questionIds.size,
        question.id,
        JSON.stringify(entry),
        JSON.stringify(raw ?? null),
      )
      this.addMedia(ownMedia(question))
      this.questionIds.add(question.id)
      this.recentHistories.set(history.id, history)
      this.fingerprint.update(
        JSON.stringify([
          question.id,
          entry.questionHash,
          entry.historyHash,
          entry.keyHash,
          question.evidence,
        ]),
      )
    }
  }

  addPeek(candidate: Candidate): void {
    this.insert('peek', candidate.path, JSON.stringify(candidate))
  }

  addSubset(subset: Subset): void {
    this.insert('subset', JSON.stringify(subset))
  }

  addProblem(problem: Problem): void {
    this.insert('problem', JSON.stringify(problem))
    this.problemCounts[problem.severity]++
    if (problem.severity === 'skipped') this.firstProblem ??= problem
  }

  finish(isOnDisk: (path: string) => boolean): IndexSummary {
    this.db.exec('COMMIT')
    return {
      fingerprint: this.fingerprint.digest('hex').slice(0, 16),
      questions: this.questionIds.size,
      histories: this.historyHashes.size,
      media: {
        total: this.mediaPaths.size,
        missing: [...this.mediaPaths].filter((path) => !isOnDisk(path)).length,
      },
      problemCount: this.problemCounts.skipped + this.problemCounts.warning,
      skippedCount: this.problemCounts.skipped,
    }
  }

  close(): void {
    this.db.close()
  }

  private addBody(turns: Turn[]): Body {
    const json = JSON.stringify(turns)
    const hash = shortHash(json)
    const known = this.bodyIds.get(hash)
    if (known !== undefined) return { id: known, hash }
    const id = this.bodyIds.size
    this.bodyIds.set(hash, id)
    this.insert('body', id, json)
    turns.forEach((turn, position) => {
      const text = turnText(turn)
      if (text) this.insert('search', BigInt(id * TURNS_PER_BODY + position), spaceOutCjk(text))
      const media = turn.parts.filter(isMedia)
      this.addMedia(media)
      for (const part of media) if (part.path) this.insert('use', part.id, id, part.atMs ?? turn.startMs ?? 0)
    })
    return { id, hash }
  }

  private addMedia(parts: MediaPart[]): void {
    for (const { id, kind, path, sourceUrl } of parts) {
      if (sourceUrl) this.insert('source', id, sourceUrl)
      // A part with no path was never released as a file, so it is not missing either.
      if (!path || this.mediaPaths.has(path)) continue
      this.mediaPaths.add(path)
      this.insert('media', id, kind, path)
    }
  }
}
