import { dirname, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { describeFinding } from '#shared/nouns/probe-finding'
import { probeRequest } from '#shared/nouns/probe-request'
import { importFiles } from '#test/imports'
import { makePicture } from '#test/media-files'
import {
  codeOf,
  datasetFile,
  inDialogues,
  knowsEveryCode,
  lockerAsked,
  lockerQuestion,
  quizFile,
} from '#test/quiz'
import { resultsOf, runToEnd, scriptedModel, workspaceWith } from '#test/workspace'
import { rerunsOf } from '../analysis/probes/reruns'
import { loadTrials } from '../analysis/probes/trials'
import { saveEvidenceMarks } from '../annotations/evidence-marks'
import { removeRun, restoreRun } from '../care/remove-run'
import { renameRun } from '../care/rename'
import { exportRun } from '../exchange/export-run'
import { listRuns } from '../records/run-store'
import { estimatePlans } from '../runs/estimate'
import { Runner } from '../runs/runner'
import { planProbes, surveyProbes } from './plan-probes'

/** Right exactly when the code is in the prompt. */
const reads = (request) =>
  request.prompt.includes(knowsEveryCode(request)) ? knowsEveryCode(request) : '1234'

async function probed(file, script, settings = {}) {
  const { workspace, dataset } = await workspaceWith(file)
  const { server, model } = await scriptedModel(script)
  await runToEnd(workspace, { dataset, name: 'run', models: [model], ...settings })
  const requestOf = (fields) => probeRequest.parse({ run: 1, ...fields })
  const survey = (fields) => surveyProbes(workspace, requestOf(fields))
  const plan = (fields) => planProbes(workspace, survey(fields), requestOf(fields))
  const probe = async (fields) => {
    await (await new Runner(workspace).launch(...plan(fields))).finished
    return resultsOf(workspace, 1).summary.probes
  }
  const count = (where) => resultsOf(workspace, 1, where).summary.total
  return { workspace, server, survey, plan, probe, count }
}

const recent = { memories: ['recent'], topK: 2 }

it('counts what a probe recovers and breaks against a control that is really asked again', async () => {
  const isFirst = (locker) => locker < 8
  const { workspace, server, plan, probe, count } = await probed(
    quizFile(12, { perHistory: 1 }),
    (request) => (isFirst(lockerAsked(request)) ? '1234' : knowsEveryCode(request)),
  )
  const wanted = { probes: ['no-history'], where: 'run.outcome:wrong' }
  const estimates = await estimatePlans(workspace, plan(wanted))
  expect(estimates.map(({ name, total, cached }) => [name, total, cached])).toEqual([
    ['run-control', 12, 0],
    ['run-no-history', 12, 0],
  ])
  expect(server.requests).toHaveLength(12)

  const right = { control: [0, 7, 8, 9, 10], probe: [0, 1, 2, 3, 4, 5, 6, 8, 11] }
  server.script = (request) =>
    right[request.prompt.includes('opens with') ? 'control' : 'probe'].includes(lockerAsked(request))
      ? knowsEveryCode(request)
      : '1234'
  const [finding] = await probe(wanted)
  expect(server.requests).toHaveLength(36)
  // scipy.stats.binomtest(1, 7).pvalue is 0.125.
  expect(finding).toMatchObject({
    recovered: {
      questions: 8,
      probe: 7,
      control: 2,
      onlyProbe: 6,
      onlyControl: 1,
      pValue: expect.closeTo(0.125),
    },
    broken: { questions: 4, probe: 2, control: 1, onlyProbe: 2, onlyControl: 1, pValue: expect.closeTo(1) },
    leftOut: 0,
    warnings: [],
  })
  expect(describeFinding(finding)[0]).toBe(
    '7 of 8 misses recovered with no history, against 2 on an unchanged rerun (p = 0.125).',
  )
  const facets = ['recovered', 'still-missed', 'control-recovered', 'broken', 'control-broken', 'guessable']
  expect(facets.map((value) => count(`run.no-history:${value}`))).toEqual([7, 1, 2, 2, 1, 2])

  const source = resultsOf(workspace, 1)
  expect(rerunsOf(loadTrials(workspace, source), source, source.byId.get('q1'))).toMatchObject([
    { observation: 'Recovered with no history', answer: '7001' },
    { observation: 'Still missed on an unchanged rerun', answer: '1234' },
  ])
})

it('keeps the model, prompts and judge, tests by history, and never passes for a score', async () => {
  const verdict = ({ prompt }) => JSON.stringify({ score: prompt.includes('1234') ? 0 : 1 })
  const { model: judge } = await scriptedModel(verdict, 'judge')
  const settings = { ...recent, judge, repeats: 2, templates: { system: 'Mind the lockers.' } }
  const { workspace, server, probe } = await probed(quizFile(12, { perHistory: 6 }), reads, settings)
  const [finding] = await probe({ probes: ['evidence-only'], sampleSize: 2 })
  // Eight questions turned, but in only two histories.
  expect(finding.recovered).toMatchObject({ questions: 8, probe: 8, control: 0, histories: 2, pValue: 0.5 })
  expect(describeFinding(finding)[0]).toContain('(p = 0.500, 2 histories)')
  expect(finding.broken).toMatchObject({ questions: 2, probe: 0 })
  expect(server.requests.at(-1).prompt).toContain('Mind the lockers.')

  const { summary, ...results } = resultsOf(workspace, 'run-r1-evidence-only')
  expect(results.rows.map(({ verdict }) => verdict.judge)).toEqual(Array(10).fill('compatible/judge'))
  expect(summary).toMatchObject({ headline: { basis: 'probe', text: '10 / 10', value: null }, repeats: null })
  expect(summary.metrics).toEqual({})
  expect(() => exportRun(workspace, results, 'submission')).toThrow('is a probe')
  expect(resultsOf(workspace, 1).summary.repeats.runs).toEqual(['run-r1', 'run-r2'])
})

it('finds the guessable among all chosen correct answers, but not on refusal questions', async () => {
  const fields = (locker) =>
    locker === 5
      ? { options: ['Not mentioned', '1'], answer: 'A', unanswerable: true }
      : { options: [codeOf(locker), '1', '2', '3'], answer: 'A' }
  const script = (request) => (request.prompt.includes('opens with') || lockerAsked(request) < 2 ? 'A' : 'B')
  const { workspace, probe } = await probed(quizFile(6, { fields }), script)
  const [finding, ...others] = await probe({ sampleSize: 0 })
  expect([others, listRuns(workspace).map(({ name }) => name)]).toEqual([[], ['run', 'run-no-history']])
  expect(finding).toMatchObject({ guessable: { questions: 5, guessable: 2 }, leftOut: 0 })
  expect(describeFinding(finding)).toEqual([
    '2 of 5 correct answers also right with no history: 2 of the 5 with options, where chance alone would give 1.3.',
  ])
})

it("keeps a memory's settings in the control, and drops them with the memory", async () => {
  const settings = { memories: ['summary'], chunkTokens: 900 }
  const { workspace, probe } = await probed(quizFile(2), () => '1234', settings)
  await probe({ probes: ['evidence-only'] })
  const [source, control, evidence] = listRuns(workspace).map(({ config }) => config)
  expect(control).toMatchObject({ memory: 'summary', chunkTokens: 900, summariser: source.summariser })
  expect([evidence.memory, evidence.summariser]).toEqual(['evidence', undefined])
})

it('shows the evidence that the researcher had marked at the launch, and says so', async () => {
  const { workspace, plan } = await probed(quizFile(5, { fields: () => ({ evidence: null }) }), reads, recent)
  const { index } = resultsOf(workspace, 1)
  const mark = (id, session) => saveEvidenceMarks(workspace, index, id, [{ kind: 'turn', session, turn: 0 }])
  mark('q0', 0)
  mark('q1', 2)
  const plans = plan({ probes: ['evidence-only'] })
  mark('q1', 1)
  await (await new Runner(workspace).launch(...plans)).finished

  expect(resultsOf(workspace, 'run-evidence-only').rows).toMatchObject([
    { id: 'q0', outcome: 'correct' },
    { id: 'q1', outcome: 'wrong' },
  ])
  expect(resultsOf(workspace, 1).summary.probes).toMatchObject([
    {
      recovered: { questions: 2, probe: 1, control: 0 },
      warnings: [expect.stringContaining('For 2 questions the evidence is what you had marked')],
    },
  ])
})

it('says why a probe cannot apply', async () => {
  const file = quizFile(2, { fields: () => ({ evidence: null }) })
  const { survey, plan } = await probed(file, reads, { memories: ['none'] })
  expect(survey().offers.map(({ whyNot }) => whyNot)).toEqual([
    expect.stringContaining('whose evidence the benchmark publishes'),
    'The run already showed no history.',
    'The run showed no history.',
    expect.stringContaining('follow others in a dialogue'),
  ])
  expect(() => plan()).toThrow('There is no probe to run.')
  expect(() => plan({ probes: ['no-history'] })).toThrow('No history: The run already showed no history.')
  expect(() => plan({ model: { provider: 'baseline', name: 'random' } })).toThrow("keeps its run's model")
})

it('puts captions in place of pictures', async () => {
  const turns = [{ id: 't0', content: { image: 'tag.png', caption: 'A tag: 7000' } }]
  const file = datasetFile([{ kind: 'history', id: 'h', sessions: [{ turns }] }, lockerQuestion(0, 'h')])
  await makePicture(join(dirname(file), 'tag.png'))
  const { server, probe } = await probed(file, reads)
  expect((await probe({ probes: ['captions'] }))[0].recovered).toMatchObject({ probe: 1, control: 0 })
  expect(server.requests.map(({ images }) => images.length)).toEqual([1, 1, 0])
})

it('gives gold answers for the earlier turns, which only the control asks again', async () => {
  const followsGold = (request) => (request.body.messages.at(-2).content === '7000' ? '7001' : '1234')
  const { workspace, probe } = await probed(quizFile(2, { fields: inDialogues }), followsGold)
  const [finding] = await probe({ probes: ['oracle-history'] })
  expect(finding.recovered).toMatchObject({ questions: 1, probe: 1, control: 0 })
  expect(
    ['run-control', 'run-oracle-history'].map((run) => resultsOf(workspace, run).byId.all.length),
  ).toEqual([2, 1])
})

it('leaves out what failed until it is resumed, and counts a question that was probed twice once', async () => {
  const { workspace, server, probe } = await probed(quizFile(5), reads, recent)
  server.script = (request) =>
    lockerAsked(request) === 0 && !request.prompt.includes('7000') ? { status: 400 } : reads(request)
  const wanted = { probes: ['evidence-only'], sampleSize: 0 }
  expect((await probe(wanted))[0]).toMatchObject({ recovered: { questions: 2, probe: 2 }, leftOut: 1 })

  server.script = knowsEveryCode
  await (await new Runner(workspace).start(2, { work: 'unfinished' })).finished
  expect(resultsOf(workspace, 1).summary.probes[0].recovered).toMatchObject({ questions: 3, control: 1 })
  expect((await probe({ ...wanted, questionIds: ['q1'] }))[0].recovered).toMatchObject({
    questions: 3,
    control: 2,
  })
})

it('follows its run through a rename, a removal and a restoring', async () => {
  const { workspace, probe, plan } = await probed(quizFile(4), reads, recent)
  await probe()
  expect(() => plan({ run: 2 })).toThrow('itself a probe')
  renameRun(workspace, 1, 'other')
  removeRun(workspace, 'run-no-history')
  // Runs that were removed together are known by having the same millisecond.
  await setTimeout(2)
  removeRun(workspace, 'other')
  expect(listRuns(workspace)).toEqual([])
  restoreRun(workspace, 'other')
  expect(resultsOf(workspace, 'other').summary.probes).toMatchObject([
    { probe: 'evidence-only', recovered: { probe: 2 } },
  ])
})

it('probes an imported run only with a model, and says that its control is no unchanged rerun', async () => {
  const target = await workspaceWith(quizFile(3))
  const { workspace } = target
  importFiles(target, { 'a.csv': 'id,answer\nq0,1\nq1,1\nq2,7002' })
  expect(() => surveyProbes(workspace, probeRequest.parse({ run: 1 }))).toThrow('Name the model')

  const { model } = await scriptedModel(reads)
  const request = probeRequest.parse({ run: 1, model, probes: ['no-history'] })
  const plans = planProbes(workspace, surveyProbes(workspace, request), request)
  await (await new Runner(workspace).launch(...plans)).finished
  expect(resultsOf(workspace, 1).summary.probes).toMatchObject([
    {
      recovered: { questions: 2, probe: 0, control: 2 },
      warnings: [expect.stringContaining('more than chance')],
    },
  ])
})

it('gives no later run the second try that it gave a miss', async () => {
  const { workspace, server, probe } = await probed(quizFile(4, { perHistory: 1 }), () => '1234')
  const again = { dataset: 'custom-quiz', models: [listRuns(workspace)[0].config.model] }
  server.script = knowsEveryCode
  await probe({ probes: ['no-history'] })
  await runToEnd(workspace, { ...again, where: 'run.outcome:wrong', skipCache: true })
  expect(server.requests).toHaveLength(16)
  expect((await runToEnd(workspace, again)).summary.counts).toMatchObject({ correct: 0, wrong: 4 })
})
