import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { unzipSync } from 'fflate'
import { expect } from 'vitest'
import { setTag } from '#main/annotations/tags'
import { reviewQuestions } from '#main/review/review-questions'
import { peek } from '#main/storage/database'
import { tempFolder } from './files'
import { quizFile } from './quiz'
import { isolateSettings } from './remote-model'
import { LEXICAL, runToEnd, workspaceWith } from './workspace'

const FIXTURES = join(__dirname, 'fixtures')

export const SAVED_WORKSPACES = readdirSync(FIXTURES).filter((name) => name.endsWith('.zip'))

/** A copy of what an earlier release saved. */
export function unpack(fixture: string) {
  const files = Object.entries(unzipSync(readFileSync(join(FIXTURES, fixture))))
  const folder = tempFolder(Object.fromEntries(files.map(([path, bytes]) => [path, Buffer.from(bytes)])))
  const dir = join(folder, 'workspace')
  return { folder, dir, database: join(dir, 'workspace.db') }
}

/** Every row of every table, once the database has passed SQLite's own checks. */
export const contentsOf = (database: string) =>
  peek(database, (db) => {
    expect(db.pragma('integrity_check', { simple: true })).toBe('ok')
    expect(db.pragma('foreign_key_check')).toEqual([])
    const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all()
    return {
      schema: db.pragma('user_version', { simple: true }),
      ...Object.fromEntries(tables.map((table) => [table, db.prepare(`SELECT * FROM ${table}`).all()])),
    }
  })

/** The dataset `quiz`, with a tag, and its run `first` with a note and an override. */
export async function workToLose(size = 60) {
  isolateSettings()
  const file = quizFile(size)
  const { workspace, index } = await workspaceWith(file, { name: 'quiz' })
  await runToEnd(workspace, { dataset: 'quiz', name: 'first', models: [LEXICAL] })
  setTag(workspace, index.dataset.id, ['q0'], 'odd', true)
  reviewQuestions(workspace, 'first', ['q1'], { kind: 'note', note: 'Look again' })
  reviewQuestions(workspace, 'first', ['q2'], { kind: 'verdict', verdict: 'wrong' })
  const { dir } = workspace
  const contents = () => contentsOf(join(dir, 'workspace.db'))
  const before = contents()
  expect([before.tags.length, before.predictions.length]).toEqual([1, size])
  /** Whatever has been added since, no row of the researcher's work is gone or changed. */
  const expectNothingLost = () => {
    const now = contents()
    for (const table of ['tags', 'reviews', 'predictions', 'verdicts'])
      expect(now[table], table).toEqual(expect.arrayContaining(before[table]))
  }
  return { workspace, dir, file, before, contents, expectNothingLost }
}
