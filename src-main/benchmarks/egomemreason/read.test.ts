import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { BREAKFASTS, clipPath, egoQuestion, questionFile } from '#test/ego-week'
import { tempFolder } from '#test/files'
import { readBenchmark } from '#test/read-benchmark'
import { hasRealData, realData } from '#test/real-data'
import { workspaceWith } from '#test/workspace'
import { egoMemReason } from '.'
import { clockTime, packedTime, queryTime, weekMs } from './clock'

const times = JSON.parse(readFileSync('test/conformance/egomemreason-time.json', 'utf8'))
const read = (files) => readBenchmark(egoMemReason, tempFolder({ ...questionFile(egoQuestion(1)), ...files }))
const turnsOf = ({ histories }) => histories[0].sessions.flatMap(({ turns }) => turns)
const messagesOf = ({ problems }) => problems.map(({ message }) => message).join('\n')

describe('the fingerprint', () => {
  const asked = questionFile(egoQuestion(1))
  const fingerprintOf = async (files, request = {}) =>
    (await workspaceWith(tempFolder({ ...asked, ...files }), request)).index.dataset.fingerprint

  it('follows which clips there are, and not the folder that they were found from', async () => {
    const clipAt = (time) => ({ [`EgoLife/${clipPath(1, time)}`]: 'clip' })
    const beside = await fingerprintOf(clipAt('11000000'))
    const mediaDir = join(tempFolder(clipAt('11000000')), 'EgoLife')
    expect(await fingerprintOf({}, { mediaDir })).toBe(beside)
    expect(await fingerprintOf(clipAt('11003000'))).not.toBe(beside)
  })

  it('follows which frames an index names, and not the machine that built it', async () => {
    const withFrame = (path) =>
      fingerprintOf({ 'egolife_frames_index.json': { A1_JAKE: [{ day: 'DAY1', time: 11000000, path }] } })
    const here = await withFrame('/here/clip/frame_0000.jpg')
    expect(await withFrame('D:\\there\\clip\\frame_0000.jpg')).toBe(here)
    expect(await withFrame('/here/clip/frame_0001.jpg')).not.toBe(here)
  })
})

describe("the authors' times", () => {
  it.each(times.query_time)('include $input, or not', ({ input, strict, lenient }) => {
    const expected = strict ? strict.absolute_seconds * 1000 : lenient && weekMs(lenient.day, lenient.time)
    expect(queryTime.safeParse(input).data ?? null).toBe(expected)
  })

  it.each(times.packed_to_seconds)('unpack $time', ({ time, seconds }) => {
    expect(weekMs(1, time) / 1000).toBeCloseTo(seconds, 9)
  })

  it('name a question that has no id', () => {
    const [{ p_id, ...fields }] = times.fallback_p_id
    const { questions } = read(questionFile(egoQuestion(1, { ...fields, example_id: null, p_id: null })))
    expect(questions[0].id).toBe(p_id)
  })
})

describe('questions', () => {
  const { options: _, identity, ...bare } = egoQuestion(1)
  const listed = (name) => Object.entries(BREAKFASTS).map(([letter, text]) => ({ [name]: letter, text }))
  const spread = Object.fromEntries(
    Object.entries(BREAKFASTS).map(([letter, text]) => [`choice_${letter.toLowerCase()}`, text]),
  )

  it.each([
    ['an array', [{ ...bare, identity, options: listed('id'), correct_answer: 'B' }]],
    ['samples', { type: 'all', samples: [{ ...bare, identity, choices: listed('label'), answer: 'b' }] }],
    ['identities', { identities: { [identity]: [{ ...bare, ...spread, correct_choice: 'B' }] } }],
  ])('are read from %s, in older shapes', (_, document) => {
    const { questions } = read({ 'annotations_public.jsonl': JSON.stringify(document, null, 2) })
    expect(questions).toMatchObject([
      { id: '1', historyId: identity, options: listed('letter'), gold: { answer: 'B' } },
    ])
  })

  it('are skipped without a clear query time, since nothing could be kept from the model', () => {
    const found = read(questionFile(egoQuestion(1), egoQuestion(2, { query_time: 'Day 2, noon' })))
    expect(found.questions).toHaveLength(1)
    expect(found.problems[0]).toMatchObject({
      severity: 'skipped',
      line: 2,
      message: expect.stringContaining('query_time'),
    })
  })

  it("are not looked for in a runner's results", () => {
    expect(() => read(questionFile(egoQuestion(1, { pred: 'A' })))).toThrow('found no dataset')
  })
})

describe('a week', () => {
  it('has days of clips, each lasting until the next or for half a minute', () => {
    const found = read({
      [`train/${clipPath(1, '11094208')}`]: 'clip',
      [`train/${clipPath(1, '11100000')}`]: 'clip',
      [`train/${clipPath(2, '09000000')}`]: '',
      'train/A1_JAKE/DAY1/._DAY1_A1_JAKE_11103000.mp4': 'stray',
      'train/A2_ALICE/DAY1/DAY1_A2_ALICE_11103000.mp4': 'clip',
    })
    expect(found.histories[0].sessions.map(({ id }) => id)).toEqual(['DAY1', 'DAY2'])
    expect(turnsOf(found).map(({ startMs, endMs }) => [packedTime(startMs), endMs - startMs])).toEqual([
      ['DAY1 11094208', 17_920],
      ['DAY1 11100000', 30_000],
      ['DAY2 09000000', 30_000],
    ])
    expect(messagesOf(found)).toMatch(
      /The clip is empty.*\n.*looks incomplete \(DAY1 has 2 clips, DAY2 has 1 clip\)/,
    )
  })

  it('holds speech in the clip where it starts, or on its own, and never the narration', () => {
    const cue = (start, words) => `1\r\n00:${start},000 --> 00:59:00,000\r\n你好\r\n${words}\r\n\r\n`
    const found = read({
      [clipPath(1, '11100000')]: 'clip',
      'EgoLifeCap/DenseCaption/A1_JAKE/DAY1/A1_JAKE_DAY1_12000000.srt': cue('10:05', 'Narration'),
      'EgoLifeCap/Transcript/A1_JAKE/DAY1/A1_JAKE_DAY1_11000000.srt': `\uFEFF${cue('09:50', 'Before')}${cue('10:05', 'During')}${cue('10:30', 'After')}damaged`,
    })
    expect(turnsOf(found).map(({ parts }) => parts.map(({ kind, text = kind }) => text))).toEqual([
      ['Before'],
      ['video', 'During'],
      ['After'],
    ])
    expect(messagesOf(found)).toContain('1 cue left out')
  })

  it('is read without a caption file that is cut short', () => {
    const found = read({
      [clipPath(1, '11100000')]: 'clip',
      'captions/A1_JAKE/A1_JAKE_3min.json': '[{"date": 1',
    })
    expect(turnsOf(found)).toHaveLength(1)
    expect(messagesOf(found)).toContain('Its captions are left out')
  })
})

describe.skipIf(!hasRealData)('real samples', () => {
  const sample = (name) => readFileSync(realData('egomemreason', name), 'utf8')

  it('give 30 questions without answers, five of each type, and stills from the frame index', () => {
    const { questions, histories } = readBenchmark(
      egoMemReason,
      realData('egomemreason/annotations_public-sample.jsonl'),
    )
    expect(questions.map(({ gold }) => gold)).toEqual(Array(30).fill(null))
    expect(questions.filter(({ facets }) => facets.memory === 'Event')).toHaveLength(10)
    const [still] = histories.find(({ id }) => id === 'A5_KATRINA').sessions[0].turns[0].parts
    expect(clockTime(still.atMs)).toBe('DAY1, 14:17:23')
  })

  it('tell the two releases apart', () => {
    const notes = (name) => messagesOf(read({ 'annotations_public.jsonl': sample(name) }))
    expect(notes('annotations_public-v1.0-sample.jsonl')).toContain('v1.0')
    expect(notes('annotations_public-sample.jsonl')).not.toContain('v1.0')
  })

  it('of clip names make a week in order', () => {
    const names = sample('clip-ids-A3_TASHA.txt').trim().split('\n')
    const found = read({
      ...questionFile(egoQuestion(1, { identity: 'A3_TASHA' })),
      ...Object.fromEntries(names.map((name) => [`A3_TASHA/${name.slice(0, 4)}/${name}.mp4`, 'clip'])),
    })
    expect(turnsOf(found).map(({ startMs }) => packedTime(startMs).replace(' ', '_A3_TASHA_'))).toEqual(
      names.sort(),
    )
  })

  it('of captions may end at second 72', () => {
    const [{ cue }] = turnsOf(
      read({ 'captions/A1_JAKE/A1_JAKE_30sec.json': sample('captions-sample.json') }),
    )[0].parts
    expect(cue.endMs - cue.startMs).toBe(30_000)
  })
})
