import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { launchRequest } from '#shared/nouns/run'
import { cli } from '#test/cli'
import { tempFolder } from '#test/files'
import { makePicture } from '#test/media-files'
import {
  datasetFile,
  jsonLines,
  knowsEveryCode,
  lockerHistory,
  lockerQuestion,
  quizFile,
  quizRecords,
} from '#test/quiz'
import { LEXICAL, resultsOf, runToEnd, scriptedModel, workspaceWith } from '#test/workspace'
import { listReadableRuns } from '../analysis/results/results'
import { repeatsOf } from '../analysis/summary/repeats'
import { setTag } from '../annotations/tags'
import { addDatasets } from '../library/add-datasets'
import { conditionsOf } from '../library/condition'
import { forgetIndex, openIndex } from '../library/dataset-index'
import { getDataset, listDatasets } from '../library/datasets'
import { indexFolder, indexPath, withNewIndexFile } from '../library/index-files'
import { reindexDataset } from '../library/reindex'
import { lockRun } from '../records/run-lock'
import { getRun, listRuns } from '../records/run-store'
import { createRuns, planLaunch } from '../runs/plan'
import { Runner } from '../runs/runner'
import { Workspace } from '../storage/workspace'
import { clearStorage, storageOf, tidyUp } from './housekeeping'
import { lossesOf, removeDataset } from './remove-dataset'
import { listRemovedRuns, removeRun, restoreRun } from './remove-run'
import { renameDataset, renameRun } from './rename'

// Indexing takes longer than most of these tests, so each starts from a copy of one workspace.
const shelf = realpathSync.native(mkdtempSync(join(tmpdir(), 'memscope-')))
const [original, file] = [join(shelf, 'workspace'), join(shelf, 'quiz.jsonl')]

function restoreDownload() {
  writeFileSync(file, jsonLines(quizRecords(4)))
  utimesSync(file, 1e9, 1e9)
}

beforeAll(async () => {
  restoreDownload()
  const workspace = Workspace.open(original)
  await addDatasets(workspace, { path: file, name: 'quiz' })
  await runToEnd(workspace, { dataset: 'quiz', name: 'first', models: [LEXICAL] })
  workspace.close()
  return () => rmSync(shelf, { recursive: true, force: true, maxRetries: 5 })
})

/** A dataset `quiz` with a finished run `first`. */
function setUp() {
  restoreDownload()
  const dir = tempFolder()
  cpSync(original, dir, { recursive: true })
  const workspace = Workspace.open(dir)
  onTestFinished(() => workspace.close())
  const run = (name: string, more = {}) =>
    runToEnd(workspace, { dataset: 'quiz', name, models: [LEXICAL], ...more })
  return {
    workspace,
    run,
    rowsIn: (table: string) => workspace.sql(`SELECT * FROM ${table}`).all().length,
    drift: async () => (await conditionsOf(workspace))[0].drift,
  }
}

describe('renaming', () => {
  it('shows in results at once, and refuses a name that is taken', async () => {
    const { workspace, run } = setUp()
    await run('second')
    renameRun(workspace, 'first', 'kept')
    resultsOf(workspace, 'kept')
    renameDataset(workspace, 'quiz', 'lockers')
    expect(resultsOf(workspace, 'kept')).toMatchObject({
      run: { name: 'kept' },
      index: { dataset: { name: 'lockers' } },
    })
    expect(() => renameRun(workspace, 'second', 'kept')).toThrow('already a run "kept"')
  })

  it('never lets later repeats be averaged with renamed or restored ones', async () => {
    const { workspace, run } = setUp()
    await run('try', { repeats: 2 })
    renameRun(workspace, 'try-r1', 'old')
    removeRun(workspace, 'try-r2')
    const later = await run('try', { repeats: 2, memories: ['none'] })
    restoreRun(workspace, 'try-r2')
    expect(repeatsOf(workspace, later.run)?.runs).toEqual(['try-2-r1', 'try-2-r2'])
  })
})

describe('removing a run', () => {
  it('can be undone exactly, even after its name was used again', async () => {
    const { workspace, run } = setUp()
    const { rows } = resultsOf(workspace, 'first')
    removeRun(workspace, 'first')
    expect(listRuns(workspace)).toEqual([])
    await run('first', { memories: ['none'] })
    expect(restoreRun(workspace, 'first')).toBe('first-2')
    expect(resultsOf(workspace, 'first-2').rows).toEqual(rows)
  })

  it('is final after thirty days, and takes only what no other run was shown', async () => {
    const { workspace, run, rowsIn } = setUp()
    const shown = rowsIn('shown')
    await run('twin')
    await run('blind', { memories: ['none'] })
    for (const name of ['twin', 'blind']) removeRun(workspace, name)
    onTestFinished(() => void vi.useRealTimers())
    const daysLater = (days: number) => {
      vi.setSystemTime(Date.now() + days * 86_400_000)
      tidyUp(workspace)
      return listRemovedRuns(workspace).length
    }
    expect(rowsIn('shown')).toBeGreaterThan(shown)
    expect([daysLater(29), daysLater(2), rowsIn('shown'), rowsIn('predictions')]).toEqual([2, 0, shown, 4])
  })
})

describe('removing a dataset', () => {
  it('says what goes, leaves nothing behind, and does not touch the download', async () => {
    const { workspace, run, rowsIn } = setUp()
    const content = readFileSync(file)
    await run('second')
    removeRun(workspace, 'second')
    setTag(workspace, 1, ['q0', 'q1'], 'odd', true)
    expect(lossesOf(workspace, 'quiz')).toEqual([
      '1 run: first',
      '1 removed run that could still be restored',
      '8 predictions, with every verdict',
      'Tags on 2 questions',
    ])
    removeDataset(workspace, 'quiz')
    const tables = workspace.sql<string>("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all()
    expect(
      tables.filter(
        (table) => rowsIn(table) && !['sqlite_sequence', 'reply_cache', 'error_tags'].includes(table),
      ),
    ).toEqual([])
    expect(['indexes', 'locks'].flatMap((folder) => readdirSync(join(workspace.dir, folder)))).toEqual([])
    expect(readFileSync(file)).toEqual(content)
  })

  it('is refused, as are removing the run and clearing its media, while another process works on it', async () => {
    const { workspace } = setUp()
    const unlock = lockRun(workspace, getRun(workspace, 'first'))
    for (const command of ['remove dataset quiz --yes', 'remove run first', 'storage --clear media'])
      expect((await cli(workspace.dir, ...command.split(' '))).json.error.code, command).toBe('conflict')
    unlock()
    expect(await cli(workspace.dir, 'remove', 'dataset', 'quiz')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('1 run: first'),
    })
    expect(resultsOf(workspace, 'first').rows).toHaveLength(4)
  })
})

describe('index files', () => {
  it('are swept when an import left them, but not while another process is writing one', async () => {
    const { workspace } = setUp()
    const abandoned = indexPath(workspace, '00000000-0000-0000-0000-000000000000.db')
    writeFileSync(abandoned, 'half')
    await withNewIndexFile(workspace, async (indexFile) => {
      writeFileSync(indexPath(workspace, indexFile), 'half')
      await cli(workspace.dir, 'storage')
      expect([abandoned, indexPath(workspace, indexFile)].map(existsSync)).toEqual([false, true])
    })
    expect(readdirSync(indexFolder(workspace))).toEqual([getDataset(workspace, 'quiz').indexFile])
  })

  it('are closed once they are replaced, but not under a run, nor by a new name', async () => {
    const { workspace } = setUp()
    const { db } = openIndex(workspace, 'quiz')
    renameDataset(workspace, 'quiz', 'lockers')
    expect(openIndex(workspace, 'lockers').db).toBe(db)

    const change = (where = workspace) => {
      appendFileSync(file, '\n')
      return reindexDataset(where, 'lockers')
    }
    const runner = new Runner(workspace)
    const plan = planLaunch(workspace, launchRequest.parse({ dataset: 'lockers', models: [LEXICAL] }))
    const [runId] = createRuns(workspace, plan)
    const { finished } = await runner.start(runId, {}, change())
    await finished
    expect([resultsOf(workspace, runId).summary.counts.pending, db.open]).toEqual([0, false])

    const idle = openIndex(workspace, 'lockers')
    const elsewhere = Workspace.open(workspace.dir)
    await change(elsewhere)
    elsewhere.close()
    openIndex(workspace, 'lockers')
    expect(() => idle.raw('q0')).toThrow('re-indexed or removed meanwhile')
  })

  it('that cannot be deleted yet are left without an error, and swept later', () => {
    const { workspace } = setUp()
    const stuck = indexPath(workspace, '00000000-0000-0000-0000-000000000000.db')
    // Deleting a folder as a file fails on every system, as deleting an open file does on Windows.
    mkdirSync(stuck)
    tidyUp(workspace)
    rmdirSync(stuck)
    writeFileSync(stuck, 'closed')
    tidyUp(workspace)
    expect(existsSync(stuck)).toBe(false)
  })

  it.each([
    ['gone', rmSync],
    [
      'damaged',
      (path: string) => writeFileSync(path, 'not a database, though long enough to be read as one'),
    ],
  ])('trouble no other dataset when one is %s, and its runs come back', async (_, spoil) => {
    const { workspace: earlier } = setUp()
    await addDatasets(earlier, { path: quizFile(2), name: 'other' })
    await runToEnd(earlier, { dataset: 'other', name: 'elsewhere', models: [LEXICAL] })
    earlier.close()
    const workspace = Workspace.open(earlier.dir)
    onTestFinished(() => workspace.close())
    spoil(indexPath(workspace, getDataset(workspace, 'quiz').indexFile))

    expect(listReadableRuns(workspace).map(({ name }) => name)).toEqual(['elsewhere'])
    expect(await conditionsOf(workspace)).toMatchObject([
      { hasIndex: false, drift: { remedy: 'reindex' } },
      { hasIndex: true, drift: null },
    ])
    expect((await reindexDataset(workspace, 'quiz')).hasChanged).toBe(false)
    expect(listReadableRuns(workspace)).toHaveLength(2)
  })
})

describe('a download that changes', () => {
  it('is noticed, and re-indexed with its runs, even if it is renamed meanwhile', async () => {
    const { workspace, drift } = setUp()
    expect(await drift()).toBeNull()
    appendFileSync(file, `\n${jsonLines([lockerHistory('new', [9]), lockerQuestion(9, 'new')])}`)
    expect(await drift()).toMatchObject({ remedy: 'reindex', detail: 'Changed: quiz.jsonl.' })

    const reindexing = reindexDataset(workspace, 'quiz')
    renameDataset(workspace, 'quiz', 'lockers')
    expect((await reindexing).hasChanged).toBe(true)
    expect(listDatasets(workspace)).toMatchObject([{ name: 'lockers', questions: 5 }])
    expect([await drift(), resultsOf(workspace, 'first').rows.length]).toEqual([null, 4])
  })

  it('names a file that has vanished, and can go on without it', async () => {
    const folder = tempFolder()
    cpSync(resolve('resources/demo/cue-mem'), folder, { recursive: true })
    const { workspace, index } = await workspaceWith(folder)
    rmSync(index.dataset.source.files[1])
    expect((await conditionsOf(workspace))[0].drift?.detail).toMatch(/^Gone: .*p1\.json/)
    expect((await reindexDataset(workspace, 1)).dataset.histories).toBe(1)
  })

  async function reshuffledUnderKey() {
    const records = (options: string[]) => [
      lockerHistory('h', [1]),
      lockerQuestion(1, 'h', { options, answer: null }),
    ]
    const file = datasetFile(records(['7001', 'none']))
    const answersFile = join(tempFolder({ 'key.jsonl': { id: 'q1', answer: 'A' } }), 'key.jsonl')
    const { workspace } = await workspaceWith(file, { answersFile })
    writeFileSync(file, jsonLines(records(['none at all', '7001'])))
    return workspace
  }

  it('loses a key of bare letters when its options are reshuffled', async () => {
    const workspace = await reshuffledUnderKey()
    const attached = []
    workspace.subscribe(() => attached.push(getDataset(workspace, 1).source.answersFile))
    const { warnings } = await reindexDataset(workspace, 1)
    expect([attached, warnings]).toEqual([[undefined], [expect.stringContaining('no longer attached')]])
  })

  it('warns that its key is unchecked when the old index is gone', async () => {
    const workspace = await reshuffledUnderKey()
    forgetIndex(workspace, 1)
    rmSync(indexPath(workspace, getDataset(workspace, 1).indexFile))
    const { warnings } = await reindexDataset(workspace, 1)
    expect(warnings).toEqual([expect.stringContaining('could not be checked')])
  })
})

describe('a download that moves', () => {
  it('still shows its runs, refuses a wrong folder, and is relocated with nothing stale', async () => {
    const { workspace, drift } = setUp()
    const { rows } = resultsOf(workspace, 'first')
    const moved = tempFolder()
    renameSync(file, join(moved, 'quiz.jsonl'))
    expect([(await drift())?.remedy, listReadableRuns(workspace).length]).toEqual(['relocate', 1])
    await expect(reindexDataset(workspace, 'quiz', { path: tempFolder() })).rejects.toThrow(
      'does not hold quiz.jsonl',
    )
    expect((await reindexDataset(workspace, 'quiz', { path: moved })).hasChanged).toBe(false)
    expect([await drift(), resultsOf(workspace, 'first').rows]).toEqual([null, rows])
  })

  it('keeps its fingerprint and its media in every layout', async () => {
    const [before, after] = [join(tempFolder(), 'demo'), join(tempFolder(), 'demo')]
    cpSync(resolve('resources/demo'), before, { recursive: true })
    const { workspace, datasets } = await workspaceWith(before)
    renameSync(before, after)
    for (const { id, benchmark, media } of datasets) {
      const { dataset, hasChanged } = await reindexDataset(workspace, id, { path: join(after, benchmark) })
      expect([hasChanged, dataset.media], benchmark).toEqual([false, media])
    }
  })

  it('may leave its media elsewhere', async () => {
    const file = datasetFile([
      lockerHistory('h', [1]),
      lockerQuestion(1, 'h', { media: [{ image: 'kite.png' }] }),
    ])
    const mediaDir = dirname(await makePicture(join(tempFolder(), 'old', 'kite.png')))
    const { workspace } = await workspaceWith(file, { mediaDir })
    renameSync(mediaDir, `${mediaDir}-new`)
    expect((await conditionsOf(workspace))[0].drift?.title).toContain('media folder')
    const missingWith = async (to: string | null) =>
      (await reindexDataset(workspace, 1, { mediaDir: to })).dataset.media.missing
    expect([await missingWith(null), await missingWith(`${mediaDir}-new`)]).toEqual([1, 0])
  })
})

describe('the caches', () => {
  it('are measured and cleared apart; runs keep their replies, and the model is then asked again', async () => {
    const { workspace } = await workspaceWith(quizFile(2), { name: 'quiz' })
    const { server, model } = await scriptedModel(knowsEveryCode)
    const run = (name: string) => runToEnd(workspace, { dataset: 'quiz', name, models: [model] })
    await run('paid')
    await run('free')
    const picture = await makePicture(join(tempFolder(), 'kite.png'))
    await workspace.media.thumbnail(picture, 32)
    expect(await storageOf(workspace)).toMatchObject({ media: { count: 1 }, replies: { count: 2 } })

    await clearStorage(workspace, 'media')
    expect(await storageOf(workspace)).toMatchObject({ media: { count: 0, bytes: 0 }, replies: { count: 2 } })
    expect(existsSync(await workspace.media.thumbnail(picture, 32))).toBe(true)
    await clearStorage(workspace, 'replies')
    await run('paid-again')
    expect([server.requests.length, resultsOf(workspace, 'free').summary.accuracy]).toEqual([4, 1])
  })
})
