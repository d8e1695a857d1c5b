import { createHash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type { Problem, ProblemKind, Subset } from '#shared/nouns/dataset'
import { type History, isMedia, type MediaPart, type Turn, turnText } from '#shared/nouns/history'
import type { Question } from '#shared/nouns/question'
import type { Entry, Origin } from '../benchmarks/benchmark'
import { shortHash } from '../files/hash'
import type { Candidate } from '../files/survey'
import type { Database } from '../storage/sqlite'
import { describeQuestion, ownMedia } from './describe-question'
import { openDraft } from './index-draft'
import { INDEX_SCHEMA, type IndexSummary } from './index-schema'
import { readHistory } from './read-history'
import { SearchWriter } from './search-writer'

const INSERTS = {
  question: 'INSERT INTO questions VALUES (?, ?, ?, ?)',
  history: 'INSERT INTO histories VALUES (?, ?)',
  body: 'INSERT INTO session_bodies VALUES (?, CAST(? AS TEXT))',
  session: 'INSERT INTO sessions VALUES (?, ?, ?, ?)',
  media: 'INSERT INTO media VALUES (?, ?, ?)',
  source: 'INSERT OR IGNORE INTO media_sources VALUES (?, ?)',
  use: 'INSERT INTO media_uses VALUES (?, ?, ?)',
  peek: 'INSERT OR IGNORE INTO peeks VALUES (?, ?)',
  problem: 'INSERT INTO problems VALUES (?)',
  subset: 'INSERT INTO subsets VALUES (?)',
}

interface Body {
  id: number
  hash: string
}

/** Writes one index file. */
export class IndexWriter {
  private readonly db: Database
  private readonly search: SearchWriter
  private readonly insert: (table: keyof typeof INSERTS, ...values: unknown[]) => void
  private readonly bodyIds = new Map<string, number>()
  private readonly bodiesByDigest = new Map<string, Body>()
  private readonly historyHashes = new Map<string, string>()
  private readonly recentHistories = new LRUCache<string, History>({ max: 8 })
  private readonly questionIds = new Set<string>()
  readonly mediaPaths = new Set<string>()
  private readonly fingerprint = createHash('sha256')
  private readonly problemCounts = { skipped: 0, warning: 0 }
  firstProblem: Problem | undefined

  constructor(path: string) {
    this.db = openDraft(path)
    this.db.exec(INDEX_SCHEMA)
    this.search = new SearchWriter(this.db)
    const statements = new Map(Object.entries(INSERTS).map(([table, sql]) => [table, this.db.prepare(sql)]))
    this.insert = (table, ...values) => statements.get(table)?.run(...values)
  }

  /** A history whose id was already seen is left as it was; the question that repeats it is reported. */
  addHistory({ history, digests = [], hash }: Extract<Entry, { history: History }>): void {
    if (this.historyHashes.has(history.id)) return
    const hashed = history.sessions.map(({ turns, ...heading }, position) => {
      const digest = digests[position]
      const body = (digest && this.bodiesByDigest.get(digest)) || this.addBody(turns)
      if (digest) this.bodiesByDigest.set(digest, body)
      this.insert('session', history.id, position, JSON.stringify(heading), body.id)
      return [heading.date, body.hash]
    })
    this.insert('history', history.id, history.title ?? null)
    this.historyHashes.set(history.id, hash ?? shortHash(JSON.stringify(hashed)))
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
      // One that bears the question's id is its alone. Kept any longer, it would outlive the cheap collections.
      if (history.id === question.id) this.recentHistories.delete(history.id)
      else this.recentHistories.set(history.id, history)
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

  /** To be awaited between entries. `onWait` may throw to cancel, here and in `finish`. */
  keepPace(onWait: () => void): Promise<void> {
    return this.search.keepPace(onWait)
  }

  async finish(mediaOnDisk: number, onWait: () => void): Promise<IndexSummary> {
    await this.search.finish(onWait)
    this.db.exec('COMMIT')
    return {
      fingerprint: this.fingerprint.digest('hex').slice(0, 16),
      questions: this.questionIds.size,
      histories: this.historyHashes.size,
      media: { total: this.mediaPaths.size, missing: this.mediaPaths.size - mediaOnDisk },
      problemCount: this.problemCounts.skipped + this.problemCounts.warning,
      skippedCount: this.problemCounts.skipped,
    }
  }

  async close(): Promise<void> {
    await this.search.close()
    this.db.close()
  }

  private addBody(turns: Turn[]): Body {
    // As bytes, it is encoded once for both the hash and SQLite.
    const json = Buffer.from(JSON.stringify(turns))
    const hash = shortHash(json)
    const known = this.bodyIds.get(hash)
    if (known !== undefined) return { id: known, hash }
    const id = this.bodyIds.size
    this.bodyIds.set(hash, id)
    this.insert('body', id, json)
    turns.forEach((turn, position) => {
      this.search.add(id, position, turnText(turn))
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
