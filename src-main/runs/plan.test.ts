import { readFileSync, writeFileSync } from 'node:fs'
import { beforeEach, describe, expect, it } from 'vitest'
import { launchRequest } from '#shared/nouns/run'
import { inDialogues, knowsEveryCode, quizFile } from '#test/quiz'
import { isolateSettings } from '#test/remote-model'
import { LEXICAL, resultsOf, runToEnd, scriptedModel, workspaceWith } from '#test/workspace'
import { saveEvidenceMarks } from '../annotations/evidence-marks'
import { reindexDataset } from '../library/reindex'
import { readShown } from '../records/prediction-store'
import { listRuns } from '../records/run-store'
import { estimateRun } from './estimate'
import { createRuns, planLaunch } from './plan'
import { previewRequest } from './preview'
import { Runner } from './runner'

beforeEach(() => void isolateSettings())

async function planner(...options: Parameters<typeof quizFile>) {
  const { workspace, dataset } = await workspaceWith(quizFile(...options))
  const plan = (settings: object = {}) =>
    planLaunch(workspace, launchRequest.parse({ dataset, models: [LEXICAL], ...settings }))
  const estimate = (settings: object) => estimateRun(workspace, plan(settings), plan(settings).runs[0])
  return {
    workspace,
    dataset,
    plan,
    estimate,
    ids: (settings: object) => plan(settings).questions.map(({ id }) => id),
  }
}

describe('choosing questions', () => {
  it('draws the same sample from the same seed, in the proportions of the types', async () => {
    const { plan, ids } = await planner(100)
    const { questions } = plan({ sample: { size: 21, seed: 3 } })
    expect([questions.length, questions.filter(({ facets }) => facets.type === 'rare').length]).toEqual([
      21, 5,
    ])
    expect(ids({ sample: { size: 21, seed: 3 } })).toEqual(questions.map(({ id }) => id))
    expect(ids({ sample: { size: 21, seed: 4 } })).not.toEqual(questions.map(({ id }) => id))
  })

  it('shards into whole dialogues that together are the run', async () => {
    const { plan, ids } = await planner(20, { fields: inDialogues })
    const shards = [1, 2, 3].map((index) => plan({ shard: { index, count: 3 } }).questions)
    expect(shards.map((questions) => [...new Set(questions.map(({ dialogueId }) => dialogueId))])).toEqual([
      ['d0', 'd3'],
      ['d1'],
      ['d2'],
    ])
    expect(
      shards
        .flat()
        .map(({ id }) => id)
        .sort(),
    ).toEqual(ids({}).sort())
  })

  it('says beforehand which earlier turns a subset needs, and scores only the subset', async () => {
    const { workspace, dataset, plan, ids } = await planner(10, { fields: inDialogues })
    expect(ids({ where: 'id:q7' })).toEqual(['q5', 'q6', 'q7'])
    expect(plan({ where: 'id:q7' }).notices.join()).toContain('2 earlier turns')
    expect(ids({ where: 'id:q7', oracleHistory: true })).toEqual(['q7'])
    expect((await runToEnd(workspace, { dataset, models: [LEXICAL], where: 'id:q7' })).summary.total).toBe(1)
  })

  it.each([
    [{ where: 'type:none' }, 'No question is left'],
    [{ questionIds: ['q99'] }, 'no question "q99"'],
    [{ options: { mode: 'x' } }, 'no option "mode"'],
    [{ templates: { nope: 'x' } }, 'no template "nope"'],
    [{ judge: LEXICAL }, 'cannot judge'],
    [{ oracleHistory: true }, 'has none'],
  ])('refuses %j', async (settings, message) => {
    const { plan } = await planner(4)
    expect(() => plan(settings)).toThrow(message)
  })

  it('leaves no run behind when a key is missing', async () => {
    const { workspace, dataset } = await planner(4)
    await expect(
      runToEnd(workspace, { dataset, models: [{ provider: 'openai', name: 'gpt-4o' }] }),
    ).rejects.toThrow('OPENAI_API_KEY')
    expect(listRuns(workspace)).toEqual([])
  })
})

describe('before launch', () => {
  it('prices only what is not cached, and never calls an unknown price zero', async () => {
    const { workspace, dataset, estimate } = await planner(10)
    const { server, model } = await scriptedModel(knowsEveryCode)
    const whole = await estimate({ models: [model] })
    expect([whole.costUsd, whole.cached, server.requests.length]).toEqual([null, 0, 0])

    await runToEnd(workspace, { dataset, models: [model], limit: 4 })
    const rest = await estimate({ models: [{ ...model, price: { input: 1e6, output: 0 } }] })
    expect(rest).toMatchObject({
      total: 10,
      cached: 4,
      inputTokens: whole.inputTokens * 0.6,
      costUsd: { least: expect.closeTo(rest.inputTokens) },
    })
  })

  it('tells what will not fit', async () => {
    const { estimate } = await planner(12)
    const misfits = [{ kind: 'context-window', questions: 10, questionId: 'q0' }]
    expect(await estimate({ contextTokens: 250 })).toMatchObject({ failing: 10, misfits })
    expect(await estimate({ contextTokens: 250, whenUnfit: 'trim' })).toMatchObject({ failing: 0, misfits })
  })

  it('counts the rest of a dialogue as failing with the turn before it', async () => {
    const lost = (locker) => (locker === 2 ? { media: [{ image: 'gone.png' }] } : {})
    const { estimate } = await planner(5, {
      fields: (locker) => ({ ...inDialogues(locker), ...lost(locker) }),
    })
    const { model } = await scriptedModel()
    expect((await estimate({ models: [model], input: 'raw' })).failing).toBe(3)
  })

  it('previews the very request that is sent, in the wording given', async () => {
    const { workspace, dataset, plan } = await planner(3)
    const { server, model } = await scriptedModel()
    const settings = { models: [model], where: 'id:q1', templates: { system: 'Be brief.' } }
    const preview = await previewRequest(workspace, plan(settings), plan(settings).runs[0], 'q1')
    const { summary } = await runToEnd(workspace, { dataset, ...settings })
    const texts = preview.messages.flatMap(({ content }) => content.map(({ text }) => text))
    expect(texts[0]).toBe('Be brief.')
    expect(server.requests[0].prompt.replace(/\s/g, '')).toBe(texts.join('').replace(/\s/g, ''))
    expect(summary.settings.Prompts).toContain('edited by the researcher: system')
  })
})

it('reports repeats as a mean and a spread, never as a larger n', async () => {
  const { workspace, dataset } = await planner(4)
  const { model } = await scriptedModel((request) =>
    [0, 4, 5, 8, 9, 10].includes(request.index) ? knowsEveryCode(request) : '1',
  )
  const { summary } = await runToEnd(workspace, {
    dataset,
    name: 'x',
    models: [model],
    repeats: 3,
    concurrency: 1,
  })
  expect(summary).toMatchObject({
    total: 4,
    repeats: { runs: ['x-r1', 'x-r2', 'x-r3'], mean: 0.5, deviation: 0.25 },
  })
})

it('says beforehand that the evidence memory fails where the evidence is unknown, and how to avoid that', async () => {
  const path = quizFile(4, { fields: (locker) => (locker ? {} : { evidence: undefined }) })
  const { workspace, dataset } = await workspaceWith(path)
  const request = { dataset, models: [LEXICAL], memories: ['evidence'] }
  const plan = (where?: string) => planLaunch(workspace, launchRequest.parse({ ...request, where }))
  expect(plan().notices).toEqual([expect.stringContaining('fails on 1 question')])
  expect(plan('evidence>=0')).toMatchObject({ notices: [], questions: { length: 3 } })
})

describe('the evidence memory, where the researcher has marked evidence', () => {
  async function marked() {
    const path = quizFile(4, { fields: () => ({ evidence: undefined }) })
    const { workspace, dataset, index } = await workspaceWith(path)
    const mark = (id, session) =>
      saveEvidenceMarks(workspace, index, id, [{ kind: 'turn', session, turn: 0 }])
    for (const locker of [0, 1, 2]) mark(`q${locker}`, locker)
    const request = { dataset, models: [LEXICAL], memories: ['evidence'] }
    const plan = (more = {}) => planLaunch(workspace, launchRequest.parse({ ...request, ...more }))
    const work = async (runId, options = {}) => {
      await (await new Runner(workspace).start(runId, options)).finished
      return resultsOf(workspace, runId)
    }
    return { workspace, path, mark, plan, work }
  }

  it('shows the marks as they were at the launch, and says so', async () => {
    const { workspace, mark, plan, work } = await marked()
    const where = 'evidence>=0 OR marked-evidence>=0'
    expect(plan().notices).toEqual([
      expect.stringContaining('For 3 questions'),
      expect.stringContaining(where),
    ])
    const marksOf = (more) => Object.keys(plan(more).runs[0].config.markedEvidence ?? {})
    expect(marksOf({ limit: 2, shard: { index: 2, count: 2 } })).toEqual(['q0', 'q1'])
    expect(marksOf({ memories: ['full'] })).toEqual([])

    const [runId] = createRuns(workspace, plan({ where }))
    mark('q1', 3)
    const { summary } = await work(runId)
    expect(summary).toMatchObject({ total: 3, counts: { failed: 0 } })
    expect(summary.settings.Evidence).toContain("the researcher's marks")
    expect(readShown(workspace, runId, 'q1').sent).toMatchObject([
      { from: { session: 1 }, to: { session: 1 } },
    ])
  })

  it('does not follow them into a history that has changed', async () => {
    const { workspace, path, plan, work } = await marked()
    const [runId] = createRuns(workspace, plan({ limit: 1 }))
    writeFileSync(path, readFileSync(path, 'utf8').replace('Locker 0 opens', 'Locker 0 no longer opens'))
    await reindexDataset(workspace, 1)
    expect((await work(runId, { acceptChanges: true })).summary.counts.failed).toBe(1)
  })
})
