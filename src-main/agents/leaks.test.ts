import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import type { Input } from '#shared/nouns/run'
import { spyAgent } from '#test/agents'
import { tempFolder } from '#test/files'
import { makeNumberedVideo, makePicture, makeWav } from '#test/media-files'
import { datasetFile, inDialogues, jsonLines, quizFile } from '#test/quiz'
import { runToEnd, scriptedModel, workspaceWith } from '#test/workspace'

const asked = (id: string, fields: object = {}) => ({
  kind: 'question',
  id,
  history: 'h',
  text: id,
  answer: 'A',
  ...fields,
})

/** What the agent held at each question, by the question's text. */
function heldAtEach(requests) {
  const held = {}
  let parts = []
  for (const { type, session, question } of requests) {
    if (type === 'start') parts = []
    if (type === 'add') parts = [...parts, ...session.turns.flatMap((turn) => turn.parts)]
    if (type === 'ask') held[question.text] = parts
  }
  return held
}

describe('what an agent is sent', () => {
  async function withMedia() {
    const records = [
      {
        kind: 'history',
        id: 'SECRET-history',
        title: 'SECRET-title',
        sessions: [
          {
            id: 'SECRET-session',
            notes: { scene: 'SECRET-note' },
            turns: [
              {
                id: 'SECRET-turn',
                content: ['看这个', { image: 'SECRET/a.png', caption: 'A kite' }, { audio: 'SECRET/a.wav' }],
              },
            ],
          },
        ],
      },
      {
        kind: 'question',
        id: 'SECRET-question',
        history: 'SECRET-history',
        text: 'Which?',
        type: 'SECRET-type',
        facets: { depth: 'SECRET-facet' },
        evidence: ['SECRET-turn'],
        options: [{ image: 'SECRET/a.png', caption: 'First', role: 'SECRET-role' }, 'Neither'],
        answer: 'A',
      },
      {
        ...asked('SECRET-open'),
        history: 'SECRET-history',
        text: 'What?',
        answer: 'SECRET-gold',
        lure: 'SECRET-lure',
      },
    ]
    const folder = tempFolder({ 'set.jsonl': jsonLines(records) })
    await makePicture(join(folder, 'SECRET', 'a.png'))
    makeWav(join(folder, 'SECRET', 'a.wav'))
    return workspaceWith(join(folder, 'set.jsonl'))
  }

  test('holds no gold, labels, notes, ids or paths of the dataset, and its files are gone afterwards', async () => {
    const [{ workspace, dataset }, spy] = [await withMedia(), spyAgent()]
    await runToEnd(workspace, { dataset, ...spy.launch, input: 'both', agentParameters: { depth: '2' } })
    const [hello, start, add, ask] = spy.requests()
    expect(spy.types()).toEqual(['hello', 'start', 'add', 'ask', 'ask'])
    expect(JSON.stringify(spy.requests())).not.toMatch(/SECRET|evidence|gold/)
    expect(hello).toMatchObject({ protocol: 1, wants: 'answer', input: 'both', parameters: { depth: '2' } })
    expect(add.session.turns[0].parts[0]).toEqual({ kind: 'text', text: '看这个' })
    const files = [add.session.turns[0].parts[1].path, ask.question.options[0].parts[0].path]
    expect(files.map((file) => existsSync(spy.copyOf(file)))).toEqual([true, true])
    expect([...files.map(dirname), start.folder].filter(existsSync)).toEqual([])
  })

  test("follows the run's input", async () => {
    const [{ workspace, dataset }, spy] = [await withMedia(), spyAgent()]
    const kindsUnder = async (input: Input) => {
      await runToEnd(workspace, { dataset, ...spy.launch, input })
      return heldAtEach(spy.requests())['What?'].map(({ kind }) => kind)
    }
    expect(await kindsUnder('raw')).toEqual(['text', 'image', 'audio'])
    expect(await kindsUnder('captions')).toEqual(['text', 'caption'])
    expect(await kindsUnder('both')).toEqual(['text', 'image', 'caption', 'audio'])
    expect(await kindsUnder('text')).toEqual(['text'])
  })
})

describe('cut-offs', () => {
  const turns = ['one', 'two', 'three'].map((content, at) => ({
    content,
    startMs: at * 1000,
    endMs: (at + 1) * 1000,
  }))
  const timed = (...questions: object[]) =>
    workspaceWith(datasetFile([{ kind: 'history', id: 'h', sessions: [{ turns }] }, ...questions]))
  const wordsHeld = (spy) =>
    Object.entries(heldAtEach(spy.requests())).map(([question, parts]) =>
      [question, ...parts.map(({ text }) => text)].join(' '),
    )

  test('a history goes in once, in time order, and nothing goes in before it is over', async () => {
    const questions = [asked('last'), asked('midway', { cutoffMs: 2500 }), asked('early', { cutoffMs: 1000 })]
    const [{ workspace, dataset }, spy] = [await timed(...questions), spyAgent()]
    await runToEnd(workspace, { dataset, ...spy.launch })
    expect(spy.types().join(' ')).toBe('hello start add ask add ask add ask')
    expect(wordsHeld(spy)).toEqual(['early one', 'midway one two', 'last one two three'])

    const sessions = () => spy.requests().flatMap(({ session }) => session ?? [])
    const inWholeRun = sessions()
    spy.reset()
    await runToEnd(workspace, { dataset, ...spy.launch, questionIds: ['last'] })
    expect(sessions()).toEqual(inWholeRun)
  })

  test('the history starts again for a question from before what the agent holds', async () => {
    const { workspace, dataset } = await timed(
      asked('first', { cutoffMs: 1000, dialogue: 'd' }),
      asked('second', { cutoffMs: 3000, dialogue: 'd' }),
      asked('between', { cutoffMs: 2000 }),
    )
    const spy = spyAgent()
    await runToEnd(workspace, { dataset, ...spy.launch })
    expect(wordsHeld(spy)).toEqual(['first one', 'second one two three', 'between one two'])
  })

  test.each([
    ['is its own', 3000],
    ['is too early', 1100],
  ])('no frame from after the cut-off can be read from a clip whose end %s', async (_, endMs) => {
    const clip = { startMs: 0, endMs, content: [{ video: 'clip.mp4' }] }
    const records = [
      { kind: 'history', id: 'h', sessions: [{ turns: [clip] }] },
      asked('early', { cutoffMs: 1250 }),
      asked('last'),
    ]
    const folder = tempFolder({ 'set.jsonl': jsonLines(records) })
    makeNumberedVideo(join(folder, 'clip.mp4'), { frames: 30, fps: 10 })
    const [{ workspace, dataset }, spy] = [await workspaceWith(join(folder, 'set.jsonl')), spyAgent()]
    await runToEnd(workspace, { dataset, ...spy.launch })

    const framesOf = ({ path }) => {
      const pixels = execFileSync('ffmpeg', [
        '-v',
        'error',
        '-i',
        spy.copyOf(path),
        '-vf',
        'scale=16:1',
        '-fps_mode',
        'passthrough',
        '-f',
        'rawvideo',
        '-pix_fmt',
        'gray',
        '-',
      ])
      return Array.from({ length: pixels.length / 16 }, (_, frame) =>
        pixels
          .subarray(frame * 16, frame * 16 + 16)
          .reduce((number, shade, bit) => number + (shade > 127 ? 2 ** bit : 0), 0),
      )
    }
    const { early, last } = heldAtEach(spy.requests())
    expect(early.flatMap(framesOf)).toEqual([...Array(13).keys()])
    if (endMs !== 1100) expect(last.slice(1).flatMap(framesOf)).toEqual([...Array(30).keys()].slice(13))
  })

  test('model-written captions reach it once their stretch is over, and the history still goes in once', async () => {
    const clip = { startMs: 0, endMs: 6000, content: [{ video: 'clip.mp4' }] }
    const records = [
      { kind: 'history', id: 'h', sessions: [{ turns: [clip] }] },
      asked('early', { cutoffMs: 5500 }),
      asked('last'),
    ]
    const folder = tempFolder({ 'set.jsonl': jsonLines(records) })
    makeNumberedVideo(join(folder, 'clip.mp4'), { frames: 12, fps: 2 })
    const [{ workspace, dataset }, spy] = [await workspaceWith(join(folder, 'set.jsonl')), spyAgent()]
    const { model: captioner } = await scriptedModel(() => 'Bars')
    await runToEnd(workspace, { dataset, ...spy.launch, captioner, captionSeconds: 3, captionFrames: 1 })
    expect(spy.types().join(' ')).toBe('hello start add ask add ask')
    const { early, last } = heldAtEach(spy.requests())
    expect(early).toEqual([{ kind: 'caption', of: 'video', text: 'Bars', startMs: 0, endMs: 3000 }])
    expect(last.map(({ endMs }) => endMs)).toEqual([3000, 6000])
  })
})

describe('asking', () => {
  test('carries the replies of its own dialogue alone, and each history is fed once', async () => {
    const { workspace, dataset } = await workspaceWith(quizFile(20, { fields: inDialogues }))
    const spy = spyAgent()
    await runToEnd(workspace, { dataset, ...spy.launch, concurrency: 4 })
    const asks = spy.requests().filter(({ type }) => type === 'ask')
    const earlierThan = (locker: number) =>
      asks.find(({ question }) => question.text.endsWith(` ${locker}?`)).earlier
    expect(asks.map((_, locker) => earlierThan(locker).length).join('')).toBe('01234'.repeat(4))
    expect(earlierThan(6)).toMatchObject([
      { question: { text: 'What is the code of locker 5?' }, reply: '7005' },
    ])
    expect(spy.types().filter((type) => type === 'add')).toHaveLength(20)
  })

  test('that changes the memory has it built anew', async () => {
    const { workspace, dataset } = await workspaceWith(quizFile(3))
    const spy = spyAgent({ on: 'locker 0?', reply: { changed: true } })
    await runToEnd(workspace, { dataset, ...spy.launch })
    expect(spy.types().join(' ')).toBe('hello start add add add ask start add add add ask ask')
  })
})
