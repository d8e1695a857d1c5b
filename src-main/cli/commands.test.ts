import { appendFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { seededRandom } from '#main/basics/random'
import { cli, startCli } from '#test/cli'
import { cliHere } from '#test/cli-here'
import { tempFolder } from '#test/files'
import { inDialogues, knowsEveryCode, lockerAsked, quizFile } from '#test/quiz'
import { hasRealData, realData } from '#test/real-data'
import { stall } from '#test/scripted-server'
import { scriptedModel } from '#test/workspace'
import { openDatabase } from '../storage/sqlite'

async function withQuiz(...options: Parameters<typeof quizFile>) {
  const workspace = tempFolder()
  await cliHere(workspace, 'add', quizFile(...options), '--name', 'quiz')
  const { server } = await scriptedModel(knowsEveryCode)
  return {
    workspace,
    server,
    run: ['run', 'quiz', '--name', 'r', '--model', 'compatible/m', '--base-url', server.baseUrl],
  }
}

it('exits with 2 on wrong usage and 1 on a failure, with the remedy', async () => {
  const { workspace } = await withQuiz(2)
  const cases: [string[], number, RegExp][] = [
    [['frobnicate'], 2, /no command/],
    [['run', 'quiz'], 2, /--model/],
    [['run', 'quiz', '--model', 'gpt-4o'], 2, /PROVIDER\/MODEL/],
    [['run', 'quiz', '--model', 'baseline/lexical', '--memory', 'photographic'], 2, /full/],
    [['run', 'quiz', '--model', 'baseline/lexical', '--sample-seed', '3'], 2, /need --sample/],
    [['questions', 'quiz', '--where', 'colour:red'], 2, /no facet/],
    [['report', 'r', '--out', 'a.docx'], 2, /\.html/],
    [['report', 'r', '--sections', 'plots', '--out', 'a.md'], 2, /Choose from: summary/],
    [['questions', 'nope'], 1, /Choose from: quiz/],
    [['add', join(workspace, 'absent')], 1, /absent does not exist/],
  ]
  for (const [args, code, message] of cases)
    expect(await cli(workspace, ...args), args.join(' ')).toMatchObject({
      code,
      stderr: expect.stringMatching(message),
      json: { error: { message: expect.stringMatching(message) } },
    })
})

it('sends nothing and saves nothing on a dry run', async () => {
  const { workspace, server, run } = await withQuiz(5)
  const { json } = await cliHere(workspace, ...run, '--dry-run', '--show', 'q3')
  expect(json).toMatchObject({ total: 5, costUsd: null, request: { questionId: 'q3' } })
  expect([server.requests, (await cliHere(workspace, 'runs')).json]).toEqual([[], []])
})

it('lets one process work on a run, stops on Ctrl-C, and resumes', async ({ skip }) => {
  skip(process.platform === 'win32', 'On Windows, a signal from another process only kills.')
  const { workspace, server, run } = await withQuiz(10)
  server.script = (request) => (request.index < 6 ? knowsEveryCode(request) : stall())
  const first = startCli(workspace, ...run, '--concurrency', '1')
  await server.received(7)
  expect(await cli(workspace, 'resume', 'r')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already being worked on'),
  })
  first.child.kill('SIGINT')
  expect(await first.ended).toMatchObject({ code: 1, json: { counts: { correct: 6, pending: 4 } } })

  server.script = knowsEveryCode
  expect(await cliHere(workspace, 'resume', 'r')).toMatchObject({ code: 0, json: { total: 10, accuracy: 1 } })
  expect(server.requests.slice(7).map(lockerAsked)).toEqual([6, 7, 8, 9])
})

it('says before it resumes that the download has changed since it was indexed', async () => {
  const [workspace, file] = [tempFolder(), quizFile(2)]
  await cliHere(workspace, 'add', file, '--name', 'quiz')
  await cliHere(workspace, 'run', 'quiz', '--model', 'baseline/lexical', '--name', 'r')
  appendFileSync(file, '\n')
  expect((await cliHere(workspace, 'resume', 'r')).stderr).toContain('The download has changed')
})

it('runs shards in workspaces of their own and merges them, as a cluster would', async () => {
  const [file, bundles, home] = [quizFile(6), join(tempFolder(), 'bundles'), tempFolder()]
  const { server } = await scriptedModel((request) =>
    request.index ? knowsEveryCode(request) : { status: 400 },
  )
  const codes = []
  for (const shard of [1, 2]) {
    const job = tempFolder()
    await cliHere(job, 'add', file, '--name', 'quiz')
    const model = ['--model', 'compatible/org/m', '--base-url', server.baseUrl]
    const { code } = await cli(job, 'run', 'quiz', '--name', 'r', '--shard', `${shard}/2`, ...model)
    if (code) await cliHere(job, 'resume', 'r')
    codes.push(code)
    await cliHere(job, 'export', 'r', '--format', 'bundle', '--out', join(bundles, `${shard}.jsonl`))
  }
  const [{ name }] = (await cliHere(home, 'add', file)).json
  expect(codes).toEqual([1, 0])
  expect(await cliHere(home, 'import', name, bundles)).toMatchObject({
    code: 0,
    json: { name: 'r', total: 6, accuracy: 1, imported: { added: 6, gaps: [] } },
  })
})

it('ends with exactly one result a question after 20% faults and three kills', {
  timeout: 300_000,
}, async () => {
  const [QUESTIONS, CONCURRENCY, KILLS] = [1000, 16, [200, 500, 800]]
  const { workspace, server, run } = await withQuiz(QUESTIONS, {
    fields: (locker) => (locker % 20 < 10 ? inDialogues(locker) : {}),
  })
  const headers = { 'retry-after-ms': '1' }
  const faults = [
    { status: 500, headers },
    { status: 503, headers },
    { status: 429, headers },
    { hangUp: true },
    { status: 200, body: { error: { code: 502 } } },
    { text: '1', finishReason: null },
  ]
  const attempts = new Map<number, number>()
  let [answered, kills] = [0, 0]
  let current = startCli(workspace, ...run, '--concurrency', String(CONCURRENCY))
  server.script = (request) => {
    const locker = lockerAsked(request)
    attempts.set(locker, (attempts.get(locker) ?? 0) + 1)
    const random = seededRandom(`${locker} ${attempts.get(locker)}`)
    if (random() < 0.2) return faults[Math.floor(random() * faults.length)]
    if (KILLS.includes(++answered)) current.child.kill('SIGKILL')
    return knowsEveryCode(request)
  }

  let ended = await current.ended
  // A question that met five faults in a row has failed, and needs one more resumption.
  for (let resumes = 0; ended.code !== 0 && resumes < KILLS.length + 2; resumes++) {
    if (ended.code === null) kills++
    current = startCli(workspace, 'resume', 'r')
    ended = await current.ended
  }
  expect([kills, ended.json.counts.correct]).toEqual([3, QUESTIONS])
  expect(1 - answered / server.requests.length).toBeGreaterThan(0.17)
  expect(answered - QUESTIONS).toBeLessThanOrEqual(KILLS.length * CONCURRENCY)

  const db = openDatabase(join(workspace, 'workspace.db'))
  const facts = [
    'SELECT count(*) FROM predictions',
    'SELECT count(*) FROM verdicts',
    'PRAGMA integrity_check',
  ].map((sql) => db.prepare(sql).pluck().get())
  db.close()
  expect(facts).toEqual([QUESTIONS, QUESTIONS, 'ok'])
})

describe.skipIf(!hasRealData)('the whole loop on real data', () => {
  it.each([
    ['mem-gallery', [1711], 'type:TR', 123],
    ['longmemeval', [183, 8], 'type:knowledge-update', 31],
  ])('%s', { timeout: 300_000 }, async (folder, sizes, where, matching) => {
    const workspace = tempFolder()
    const memscope = async (...args: string[]) => {
      const { code, json, stderr } = await cliHere(workspace, ...args)
      expect(code, stderr).toBe(0)
      return json
    }
    const added = await memscope('add', realData(folder))
    expect(added).toMatchObject(sizes.map((questions) => ({ benchmark: folder, questions, problems: [] })))
    const dataset = added[0].name
    const questions = await memscope('questions', dataset, '--where', where)
    expect(questions).toHaveLength(matching)

    const full = await memscope('run', dataset, '--model', 'baseline/lexical', '--name', 'full')
    await memscope(
      'run',
      dataset,
      '--model',
      'baseline/lexical',
      '--name',
      'recent',
      '--memory',
      'recent',
      '--top-k',
      '2',
      '--where',
      where,
    )
    expect(await memscope('resume', 'full')).toEqual(full)
    const [a, b] = [await memscope('results', 'full', '--where', where), await memscope('results', 'recent')]
    expect([full.total, a.rows.map(({ id }) => id)]).toEqual([sizes[0], questions.map(({ id }) => id)])
    expect(b.rows.some(({ cause }) => cause === 'evidence-not-shown')).toBe(true)

    const diff = await memscope('diff', 'full', 'recent')
    expect([diff.paired, diff.both + diff.onlyA, diff.both + diff.onlyB]).toEqual([
      matching,
      a.counts.correct,
      b.counts.correct,
    ])
    const { file } = await memscope(
      'report',
      'full',
      'recent',
      '--where',
      where,
      '--out',
      join(workspace, 'report.html'),
    )
    expect(readFileSync(file, 'utf8').match(/<article/g)).toHaveLength(matching - diff.both)
    const table = await memscope('table', 'full', 'recent', '--out', join(workspace, 'runs.tex'))
    expect(readFileSync(table.file, 'utf8')).toMatch(/^ +full & .*\n +recent\\textsuperscript/m)
  })
})
