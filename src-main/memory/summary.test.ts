import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { estimateRun } from '#main/runs/estimate'
import { planLaunch } from '#main/runs/plan'
import { launchRequest } from '#shared/nouns/run'
import { tempFolder } from '#test/files'
import { makePicture } from '#test/media-files'
import { codeOf, datasetFile, lockerQuestion, quizFile } from '#test/quiz'
import type { ScriptedRequest } from '#test/scripted-server'
import { timedDiary } from '#test/timed-diary'
import { LEXICAL, runToEnd, scriptedModel, workspaceWith } from '#test/workspace'
import { readCalls } from '../calls/ledger'
import { readShown } from '../records/prediction-store'

const keepsEveryFact = ({ prompt }: ScriptedRequest) =>
  prompt.match(/Locker \d+ opens with \d+\./g)?.join('\n') ?? 'Nothing.'

const factsUpTo = (count: number) =>
  Array.from({ length: count }, (_, locker) => `Locker ${locker} opens with ${codeOf(locker)}.`).join('\n')

test('one note serves every question on a history, and is kept, priced and billed', async () => {
  const { workspace, dataset } = await workspaceWith(quizFile(6))
  const writer = await scriptedModel(keepsEveryFact, 'writer')
  const reader = await scriptedModel(() => '7000')
  const launch = launchRequest.parse({
    dataset,
    models: [reader.model],
    memories: ['summary'],
    summariser: writer.model,
    chunkTokens: 40,
    skipCache: true,
  })
  const plan = planLaunch(workspace, launch)
  expect((await estimateRun(workspace, plan, plan.runs[0])).memoryCalls).toMatchObject([
    { purpose: 'summary', calls: 3 },
  ])
  expect(writer.server.requests).toEqual([])

  const { run, summary } = await runToEnd(workspace, launch)
  expect(writer.server.requests).toHaveLength(3)
  expect(writer.server.requests.filter(({ prompt }) => prompt.includes('What is the code'))).toEqual([])
  expect(readCalls(workspace, run.id).filter(({ purpose }) => purpose === 'summary')).toHaveLength(3)
  expect(reader.server.requests[0]?.prompt).toContain(factsUpTo(6))
  expect(reader.server.requests[0]?.prompt).not.toContain('Noted')
  expect(readShown(workspace, run.id, 'q3')).toMatchObject({
    sent: [],
    dropped: [],
    derived: [{ form: 'summary', text: factsUpTo(6) }],
  })
  expect(summary.causes).toEqual({ 'evidence-derived': 5 })
})

test('each question reads the note as it stood at its cut-off, and the chunks before it are written once', async () => {
  const { workspace, dataset } = await workspaceWith(timedDiary(6))
  const { server, model } = await scriptedModel(keepsEveryFact)
  const launch = {
    dataset,
    models: [LEXICAL],
    memories: ['summary' as const],
    summariser: model,
    chunkTokens: 14,
    skipCache: true,
  }
  const { run } = await runToEnd(workspace, launch)
  for (const minutes of [1, 2, 3, 4, 5, 6])
    expect(readShown(workspace, run.id, `after-${minutes}`)?.derived).toMatchObject([
      { text: factsUpTo(minutes) },
    ])
  // Three whole chunks and three halves. Without reuse there would be twelve.
  expect(server.requests).toHaveLength(6)
})

test('sessions that a file lists out of order are read by date', async () => {
  const record = {
    question_id: 'q',
    question_type: 'knowledge-update',
    question: 'Which code?',
    answer: codeOf(1),
    question_date: '2023/06/01 (Thu) 10:00',
    answer_session_ids: ['answer_b'],
    haystack_session_ids: ['answer_b', 'a'],
    haystack_dates: ['2023/05/20 (Sat) 10:00', '2023/05/02 (Tue) 10:00'],
    haystack_sessions: [1, 0].map((locker) => [
      { role: 'user', content: `Locker ${locker} opens with ${codeOf(locker)}.` },
    ]),
  }
  const { workspace, dataset } = await workspaceWith(
    tempFolder({ 'longmemeval_s.json': JSON.stringify([record]) }),
  )
  const { model } = await scriptedModel(keepsEveryFact)
  const { run } = await runToEnd(workspace, { dataset, models: [model], memories: ['summary'] })
  expect(readShown(workspace, run.id, 'q')?.derived).toMatchObject([{ text: factsUpTo(2) }])
})

test('a blank note fails the question and is not cached', async () => {
  const { workspace, dataset } = await workspaceWith(quizFile(1))
  const { server, model } = await scriptedModel(() => ({ text: '', finishReason: 'length' }))
  const launch = { dataset, models: [LEXICAL], memories: ['summary' as const], summariser: model }
  expect((await runToEnd(workspace, launch)).summary.failures).toEqual([
    { count: 1, message: expect.stringMatching(/summary model failed.*output limit/) },
  ])
  server.script = keepsEveryFact
  expect((await runToEnd(workspace, launch)).summary.counts.correct).toBe(1)
})

test('a clip without a caption does not count as evidence that the note carried', async () => {
  const turns = [{ content: 'Here is the locker.' }, { id: 'clip', content: { video: 'locker.mp4' } }]
  const { workspace, dataset } = await workspaceWith(
    datasetFile([
      { kind: 'history', id: 'h', sessions: [{ turns }] },
      lockerQuestion(0, 'h', { evidence: ['clip'] }),
    ]),
  )
  const { model } = await scriptedModel(() => '1234')
  const { summary } = await runToEnd(workspace, { dataset, models: [model], memories: ['summary'] })
  expect(summary).toMatchObject({ causes: { 'evidence-not-shown': 1 }, evidenceRecall: { recall: 0 } })
})

test.each([
  ['captions', 1],
  ['text', 1],
  ['raw', 3],
] as const)('a picture takes room in a chunk only when it is sent: %s', async (input, calls) => {
  const turns = [0, 1, 2].map((locker) => ({
    id: `t${locker}`,
    content: [`Locker ${locker}.`, { image: 'locker.png', caption: 'a grey door' }],
  }))
  const path = datasetFile([{ kind: 'history', id: 'h', sessions: [{ turns }] }, lockerQuestion(0, 'h')])
  await makePicture(join(dirname(path), 'locker.png'))
  const { workspace, dataset } = await workspaceWith(path)
  const { server, model } = await scriptedModel(() => 'A note')
  await runToEnd(workspace, {
    dataset,
    models: [LEXICAL],
    memories: ['summary'],
    summariser: model,
    chunkTokens: 600,
    input,
  })
  expect(server.requests).toHaveLength(calls)
})

test('a note that lost its end at any rewrite is warned of', async () => {
  const { workspace, dataset } = await workspaceWith(quizFile(4))
  const { model } = await scriptedModel(({ index }) => ({
    text: 'A note',
    finishReason: index ? 'stop' : 'length',
  }))
  const launch = { dataset, models: [LEXICAL], memories: ['summary' as const], summariser: model }
  const cutOff = expect.stringMatching(/^For 4 questions, a rewrite of the note/)
  expect((await runToEnd(workspace, { ...launch, chunkTokens: 40 })).summary.warnings).toContainEqual(cutOff)
  expect((await runToEnd(workspace, launch)).summary.warnings).not.toContainEqual(cutOff)
})
