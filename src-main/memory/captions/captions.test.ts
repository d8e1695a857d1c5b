import { rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { planProbes, surveyProbes } from '#main/probes/plan-probes'
import { estimateRun } from '#main/runs/estimate'
import { planLaunch } from '#main/runs/plan'
import { Runner } from '#main/runs/runner'
import { probeRequest } from '#shared/nouns/probe-request'
import { launchRequest } from '#shared/nouns/run'
import { clipPath, egoQuestion, questionFile } from '#test/ego-week'
import { tempFolder } from '#test/files'
import { filmFile, filmQuestion, namesFrames } from '#test/films'
import { frameNumbersIn, makePicture, makeWav } from '#test/media-files'
import { datasetFile } from '#test/quiz'
import { LEXICAL, runToEnd, scriptedModel, workspaceWith } from '#test/workspace'
import { readCalls } from '../../calls/ledger'
import { installedPath } from '../../installation/installation'
import { readShown } from '../../records/prediction-store'
import { stretchesOf } from './stretches'

async function setUp(path, describe = namesFrames) {
  const { workspace, dataset } = await workspaceWith(path)
  const [answerer, captioner] = [await scriptedModel(() => 'B'), await scriptedModel(describe, 'eyes')]
  const launchOf = (settings) => ({
    dataset,
    models: [answerer.model],
    captioner: captioner.model,
    captionSeconds: 10,
    captionFrames: 1,
    ...settings,
  })
  const plan = (settings = {}) => planLaunch(workspace, launchRequest.parse(launchOf(settings)))
  return {
    workspace,
    plan,
    asked: answerer.server.requests,
    described: captioner.server.requests,
    promptOf: (id) => answerer.server.requests.findLast(({ prompt }) => prompt.includes(`Question ${id}`)),
    estimate: (settings = {}) => estimateRun(workspace, plan(settings), plan(settings).runs[0]),
    async run(settings = {}) {
      const results = await runToEnd(workspace, launchOf(settings))
      return { ...results, shownOf: (id) => readShown(workspace, results.run.id, id) }
    },
  }
}

it.each([
  [30_040, Infinity, [[0, 30_040]]],
  [
    70_000,
    Infinity,
    [
      [0, 30_000],
      [30_000, 70_000],
    ],
  ],
  [
    70_000,
    45_000,
    [
      [0, 30_000],
      [30_000, 45_000],
    ],
  ],
  [70_000, 30_500, [[0, 30_000]]],
  [70_000, 0, []],
])('a clip of %d ms, cut off at %d, has the stretches %j', (lengthMs, cutoffMs, stretches) => {
  expect(stretchesOf(lengthMs, 30_000, cutoffMs).map(Object.values)).toEqual(stretches)
})

describe('captions of pictures and sound', () => {
  async function album() {
    const content = [
      { image: 'kite.png' },
      { audio: 'bell.wav' },
      { image: 'own.png', caption: 'a red door' },
    ]
    const question = (id) => ({
      kind: 'question',
      id,
      history: id,
      text: `Question ${id}: which is mine?`,
      media: [{ image: 'kite.png' }],
      options: [{ image: 'box.png' }, 'Neither'],
      answer: 'B',
    })
    const history = (id) => ({ kind: 'history', id, sessions: [{ turns: [{ content }] }] })
    const file = datasetFile(['a', 'b'].flatMap((id) => [history(id), question(id)]))
    for (const name of ['kite.png', 'own.png', 'box.png']) await makePicture(join(dirname(file), name))
    makeWav(join(dirname(file), 'bell.wav'))
    return file
  }
  const numbered = ({ index }) => `Caption ${index}.`

  it('are written once for each file, without sight of a question, and priced and billed', async () => {
    const { workspace, run, estimate, described, promptOf } = await setUp(await album(), numbered)
    expect((await estimate()).memoryCalls).toMatchObject([{ purpose: 'caption', calls: 3 }])
    const first = await run()
    await run({ repeats: 2 })
    await run({ memories: ['bm25'], models: [LEXICAL] })
    expect(described).toHaveLength(3)
    expect(described.map(({ prompt }) => prompt).join()).not.toMatch(/Question|mine|Neither|kite/)
    expect(readCalls(workspace, first.run.id).filter(({ purpose }) => purpose === 'caption')).toHaveLength(3)
    expect(await estimate()).toMatchObject({ memoryCalls: [], cached: 2 })

    expect(promptOf('a').images).toEqual([])
    expect(
      first.shownOf('a').derived.map(({ place, writer }) => [place.option ?? place.kind, writer]),
    ).toEqual([
      ['part', 'compatible/eyes'],
      ['part', 'compatible/eyes'],
      ['part', undefined],
      ['question', 'compatible/eyes'],
      ['A', 'compatible/eyes'],
    ])
    expect(first.summary.warnings.join()).toContain('model-written, by compatible/eyes')
  })

  it('are reused by a probe, as its run had them', async () => {
    const { workspace, run, described, asked } = await setUp(await album(), numbered)
    const templates = { 'caption-picture': 'Say what you see.' }
    await run({ templates })
    const { name } = (await run({ templates, skipCache: true })).run
    const request = probeRequest.parse({ run: name, probes: ['no-history'] })
    const plans = planProbes(workspace, surveyProbes(workspace, request), request)
    await (await new Runner(workspace).launch(...plans)).finished
    expect(asked.length).toBeGreaterThan(4)
    expect(asked.slice(4).filter(({ prompt }) => /Caption [012]/.test(prompt))).toEqual([])
    expect(described).toHaveLength(6)
  })

  it('are not paid for where nothing would read them', async () => {
    const { run, plan, described } = await setUp(await album(), numbered)
    expect(plan({ input: 'raw' }).runs[0].config.captioner).toBeUndefined()
    await run({ memories: ['none'] })
    expect(described.map(({ images }) => images.length)).toEqual([1, 1])
  })

  it('fail the question when a file is missing, unless the run trims', async () => {
    const file = await album()
    rmSync(join(dirname(file), 'bell.wav'))
    const { run } = await setUp(file, numbered)
    expect((await run()).rows[0].prediction.failure.message).toMatch(/bell\.wav is missing/)
    const trimmed = await run({ whenUnfit: 'trim' })
    expect(trimmed.rows[0].outcome).toBe('correct')
    expect(trimmed.shownOf('a').dropped).toMatchObject([{ place: { kind: 'part', part: 1 } }])
  })

  it('fail the question when the captioner writes nothing, and are not kept', async () => {
    const { run, asked, estimate } = await setUp(await album(), () => ' ')
    expect((await run()).rows[0].prediction.failure.message).toMatch(/caption model failed/)
    expect(asked).toEqual([])
    expect((await estimate()).memoryCalls[0].calls).toBe(3)
  })

  it('are by the answering model in the captions memory, which must then see', async () => {
    const { plan } = await setUp(await album())
    const alone = { captioner: undefined, memories: ['full', 'captions'] }
    expect(plan(alone).runs.map(({ config }) => [config.input, config.captioner?.name])).toEqual([
      ['raw', undefined],
      ['captions', 'scripted'],
    ])
    expect(() => plan({ ...alone, models: [LEXICAL] })).toThrow(/cannot write captions.*--captioner/)
  })
})

describe('captions of video', () => {
  const framesNamed = ({ prompt }) => prompt.match(/(?<=Shows frame)\d+/g)?.map(Number)

  it('end at the cut-off of each question, whichever is asked first', async () => {
    const file = filmFile(
      tempFolder(),
      filmQuestion('late', { cutoffMs: 30_000 }),
      filmQuestion('early', { cutoffMs: 14_000 }),
    )
    const { run, described, promptOf } = await setUp(file)
    await run({ questionIds: ['late'] })
    const { shownOf } = await run()
    expect(framesNamed(promptOf('late'))).toEqual([5, 15, 25])
    expect(framesNamed(promptOf('early'))).toEqual([5, 12])
    expect(promptOf('early').prompt).toContain('[video 0:10–0:14: Shows frame12.]')
    expect(described).toHaveLength(4)
    expect(shownOf('early').derived.map(({ span }) => span.endMs)).toEqual([10_000, 14_000])
  })

  it('let retrieval narrow what is sent, and cover no evidence outside their stretch', async () => {
    const about = (id, startMs) =>
      filmQuestion(id, { text: `Question ${id}: frame25?`, evidence: [{ startMs, endMs: startMs + 2000 }] })
    const { run, promptOf } = await setUp(
      filmFile(tempFolder(), about('inside', 21_000), about('outside', 30_000)),
    )
    const retrieval = { memories: ['bm25'], topK: 1, frames: 2 }
    const { rows } = await run({ ...retrieval, input: 'captions' })
    expect(framesNamed(promptOf('inside'))).toEqual([25])
    expect(rows.map(({ prediction }) => prediction.coverage)).toEqual(['derived', 'not-shown'])

    const both = await run({ ...retrieval, input: 'both' })
    expect(await frameNumbersIn(promptOf('inside').images)).toEqual([20, 30])
    expect(both.shownOf('inside').derived).toMatchObject([{ text: 'Shows frame25.', isBesideOriginal: true }])
    expect(both.rows.map(({ prediction }) => prediction.coverage)).toEqual(['derived', 'shown'])
  })

  it('let the lexical baseline and retrieval work where a benchmark has no captions and its own frame rule', async () => {
    const byTime = ({ index }) => (index === 1 ? 'A gardener waters the flower.' : 'Nothing.')
    const { run, plan } = await setUp(installedPath('resources', 'demo', 'm3eval'), byTime)
    const { id } = plan().questions.find(({ text }) => /flower/.test(text))
    const settings = { questionIds: [id], memories: ['bm25'], topK: 1, captionSeconds: 5, concurrency: 1 }
    expect(() => plan({ captioner: undefined, input: 'captions' })).toThrow(/has no captions.*--captioner/)

    const read = await run({ ...settings, models: [LEXICAL] })
    expect(read.summary.isComplete).toBe(true)
    const [{ span, text }, ...others] = read.shownOf(id).derived
    expect([text, others]).toEqual(['A gardener waters the flower.', []])
    const [{ offsetsMs }] = (await run({ ...settings, frames: 2 })).shownOf(id).frames
    expect(offsetsMs.map((offsetMs) => span.startMs <= offsetMs && offsetMs <= span.endMs)).toEqual([
      true,
      true,
    ])
  })

  it('are estimated for a recorded day without opening a clip', async () => {
    const times = Array.from(
      { length: 120 },
      (_, at) => `11${`${at >> 1}`.padStart(2, '0')}${at % 2 ? 30 : '00'}00`,
    )
    const clips = Object.fromEntries(times.map((time) => [clipPath(1, time), 'not a video']))
    const questions = questionFile(egoQuestion(1), egoQuestion(2, { query_time: 'DAY1, 11:10:10' }))
    const { estimate } = await setUp(tempFolder({ ...questions, ...clips }))
    expect(await estimate({ captionSeconds: 30 })).toMatchObject({
      failing: 0,
      memoryCalls: [{ calls: 121 }],
    })
  })

  it('are written from stills, one for each half-minute', async () => {
    const stills = [11000000, 11001000, 11003000].map((time) => ({
      day: 'DAY1',
      time,
      path: `egolife_frames/${time}.jpg`,
    }))
    const path = tempFolder({
      ...questionFile(egoQuestion(1)),
      'egolife_frames_index.json': { A1_JAKE: stills },
    })
    for (const still of stills) await makePicture(join(path, still.path))
    const { run, asked } = await setUp(path, ({ images }) => `${images.length} stills`)
    const { rows, shownOf } = await run({ captionFrames: 8 })
    expect(asked[0].prompt).toMatch(/11000000\] 2 stills\n\n.*11003000\] 1 stills/)
    expect(shownOf(rows[0].id).dropped).toEqual([])
  })
})
