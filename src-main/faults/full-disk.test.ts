import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { startApp } from '#test/app'
import { cliWithRoomFor } from '#test/cli'
import { tempFolder } from '#test/files'
import { makeWav } from '#test/media-files'
import { jsonLines, knowsEveryCode, quizFile, quizRecords } from '#test/quiz'
import { isolateSettings } from '#test/remote-model'
import { contentsOf, unpack, workToLose } from '#test/saved-work'
import { resultsOf, scriptedModel, workspaceWith } from '#test/workspace'
import { indexFolder } from '../library/index-files'
import { runOnFile } from '../media/ffmpeg'
import { Runner } from '../runs/runner'

const FULL = 'its disk is full, or over a quota'
const REFUSED = { code: 1, json: { error: { code: 'unavailable', message: expect.stringContaining(FULL) } } }

describe.skipIf(process.platform === 'win32')('with no room on the disk', () => {
  it('an import says so, and leaves the earlier index in use', async () => {
    const { workspace, dir, file, before, contents } = await workToLose(10)
    const indexes = readdirSync(indexFolder(workspace))
    writeFileSync(file, jsonLines(quizRecords(300)))
    expect(await cliWithRoomFor(64_000, dir, 'add', file)).toMatchObject(REFUSED)
    expect([contents(), readdirSync(indexFolder(workspace))]).toEqual([before, indexes])
  })

  it('an import of results keeps none of them', async () => {
    const { workspace, dir, before, contents } = await workToLose(10)
    const rows = Array.from({ length: 10 }, (_, at) => ({ id: `q${at}`, answer: 'Long. '.repeat(4000) }))
    const folder = tempFolder({ 'answers.jsonl': jsonLines(rows) })
    workspace.sql('PRAGMA wal_checkpoint(TRUNCATE)').get()
    expect(await cliWithRoomFor(100_000, dir, 'import', 'quiz', folder)).toMatchObject(REFUSED)
    expect(contents()).toEqual(before)
  })

  it('a run stops without failing a question, and can be resumed', async () => {
    const { workspace, dir, expectNothingLost } = await workToLose(30)
    const { server } = await scriptedModel(knowsEveryCode)
    const run = `run quiz --name cut --model compatible/m --base-url ${server.baseUrl}`
    workspace.sql('PRAGMA wal_checkpoint(TRUNCATE)').get()
    expect(await cliWithRoomFor(500_000, dir, ...run.split(' '))).toMatchObject(REFUSED)
    expectNothingLost()
    const cut = resultsOf(workspace, 'cut')
    const { correct, pending } = cut.summary.counts
    expect([correct > 0, pending > 0, correct + pending]).toEqual([true, true, 30])

    await (await new Runner(workspace).start(cut.run.id, {})).finished
    expect(resultsOf(workspace, 'cut').summary.counts.correct).toBe(30)
  })

  it('a recording that cannot be converted does not pass for a broken one', async () => {
    isolateSettings()
    const file = quizFile(1, { fields: () => ({ media: [{ audio: 'a.flac' }] }) })
    const silence = ['-af', 'apad=whole_dur=120', join(dirname(file), 'a.flac')]
    await runOnFile('ffmpeg', await makeWav(join(dirname(file), 'a.wav')), { output: silence })
    const { workspace, dataset } = await workspaceWith(file)
    const { server } = await scriptedModel()
    const run = `run ${dataset} --name cut --input raw --model compatible/m --base-url ${server.baseUrl}`
    expect(await cliWithRoomFor(1_000_000, workspace.dir, ...run.split(' '))).toMatchObject(REFUSED)
    expect(resultsOf(workspace, 'cut').summary).toMatchObject({
      counts: { pending: 1, failed: 0 },
      pauseReason: expect.stringContaining(FULL),
    })
  })

  it('an export names its file, keeps the earlier one and leaves no part behind', async () => {
    const { dir } = await workToLose(60)
    const folder = tempFolder({ 'first.jsonl': 'An earlier export' })
    const out = join(folder, 'first.jsonl')
    const ended = await cliWithRoomFor(33_000, dir, 'export', 'first', '--format', 'bundle', '--out', out)
    expect(ended).toMatchObject({ ...REFUSED, stderr: expect.stringContaining(out) })
    expect([readdirSync(folder), readFileSync(out, 'utf8')]).toEqual([['first.jsonl'], 'An earlier export'])
  })

  it('a migration does not start without its backup', async () => {
    const { dir, database } = unpack('schema-1.zip')
    const before = contentsOf(database)
    expect(await cliWithRoomFor(statSync(database).size / 2, dir, 'runs')).toMatchObject(REFUSED)
    expect([contentsOf(database), readdirSync(join(dir, 'backups'))]).toEqual([before, []])
  })
})

it('the app says why a run paused and a note was not saved, although it cannot write that down', async () => {
  const { workspace, expectNothingLost } = await workToLose(10)
  const { call } = await startApp(workspace)
  const { model } = await scriptedModel(() => {
    workspace.sql('PRAGMA max_page_count = 1').get()
    // Spare room in a page would still take the reason, which on a full disk the write-ahead log would not.
    workspace
      .sql(
        'CREATE TEMP TRIGGER IF NOT EXISTS no_room BEFORE UPDATE ON runs BEGIN INSERT INTO view_state VALUES (1, hex(zeroblob(1e6))); END',
      )
      .run()
    return 'A long reply. '.repeat(10_000)
  })
  await call('runs.launch', { dataset: 'quiz', name: 'cut', models: [model] })
  const listed = await vi.waitUntil(async () => {
    const run = (await call('runs.list')).result.data.find(({ name }) => name === 'cut')
    return !run.activity && run
  }, 60_000)
  expect(listed).toMatchObject({
    pauseReason: expect.stringContaining(FULL),
    asked: { pending: 10, failed: 0 },
  })
  expect(resultsOf(workspace, 'cut').run.pauseReason).toBeNull()

  const note = { run: 1, questionIds: ['q1'], action: { kind: 'note', note: 'Another thought' } }
  expect((await call('review.change', note)).error.message).toContain(FULL)
  expectNothingLost()
})
