import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { evidenceTurns } from '#shared/nouns/evidence'
import { isMedia } from '#shared/nouns/history'
import { turnsOf } from '#shared/nouns/references'
import { tempFolder } from '#test/files'
import { readBenchmark } from '#test/read-benchmark'
import { hasRealData, realData } from '#test/real-data'
import { survey } from '../../files/survey'
import { cueMem } from '../cue-mem'
import { memGallery } from '.'
import { resultFiles } from './result-files'

const question = {
  point: 'FR',
  question: 'Which dog?',
  answer: 'A beagle.',
  session_id: ['D1'],
  clue: ['D1:2'],
}

const scenario = (questions: unknown[] = [question], extraRounds: unknown[] = []) => ({
  character_profile: { name: 'Maya' },
  multi_session_dialogues: [
    {
      session_id: 'D1',
      date: '2024-07-01',
      dialogues: [
        { round: 'D1:1', user: 'Hello.', assistant: 'Hello, Maya.' },
        ...extraRounds,
        {
          round: 'D1:2',
          user: 'Meet Pip.',
          assistant: 'A fine beagle.',
          image_id: ['D1:IMG_001'],
          input_image: ['../image/Pets/D1_IMG_001.jpg'],
          image_caption: ['A beagle on a rug.'],
        },
      ],
    },
  ],
  'human-annotated QAs': questions,
})

const read = (files: Record<string, unknown>) => readBenchmark(memGallery, tempFolder(files))

describe('finding a download', () => {
  it('takes the same root from the download and from one of its files, and leaves results alone', () => {
    const folder = tempFolder({
      'data/dialog/Pets.json': scenario(),
      'data/dialog/Travel.json': scenario(),
      'data/dialog/Pets_results.json': [{ question: 'Which dog?', system_answer: 'A pug.' }],
      'data/dialog/Travel_results.json': '[{"question": ',
    })
    const [pets, travel] = ['Pets', 'Travel'].map((name) => join(folder, `data/dialog/${name}.json`))
    const root = join(folder, 'data')
    expect(memGallery.detect(survey(folder))).toEqual([{ root, files: [pets, travel] }])
    expect(memGallery.detect(survey(pets))).toEqual([{ root, files: [pets] }])
    expect(cueMem.detect(survey(folder))).toEqual([])
  })

  it('does not widen the root of a file that was copied out of the download', () => {
    const folder = tempFolder({ 'loose/Pets.json': scenario() })
    expect(memGallery.detect(survey(folder))[0].root).toBe(join(folder, 'loose'))
  })

  it.each([
    ['cut short', JSON.stringify(scenario(), null, 2).slice(0, 300)],
    ['empty', ''],
    ['an empty list', '[]'],
    ['a Git LFS pointer', 'version https://git-lfs.github.com/spec/v1\n'],
    ['without questions', { ...scenario(), 'human-annotated QAs': undefined }],
    ['two scenarios in one', [scenario(), scenario()]],
  ])('reports a scenario file that is %s, and reads the rest', (_, content) => {
    const { questions, problems } = read({ 'dialog/Bad.json': content, 'dialog/Pets.json': scenario() })
    expect(questions.map(({ id }) => id)).toEqual(['Pets/0'])
    expect(problems).toMatchObject([{ severity: 'skipped', file: expect.stringContaining('Bad.json') }])
  })
})

describe('reading a scenario', () => {
  it('makes a round two turns, and a clue points at both', () => {
    const { histories, questions } = read({ 'dialog/Pets.json': scenario() })
    expect(evidenceTurns(histories[0], questions[0].evidence).map(({ turn }) => turn)).toMatchObject([
      {
        role: 'user',
        id: 'D1:2',
        parts: [
          { text: 'Meet Pip.' },
          { path: 'image/Pets/D1_IMG_001.jpg', label: 'D1:IMG_001', caption: 'A beagle on a rug.' },
        ],
      },
      { role: 'assistant', id: 'D1:2' },
    ])
  })

  it('keeps ids and evidence in place when a question or a round is skipped', () => {
    const { histories, questions, problems } = read({ 'dialog/Pets.json': scenario([null, question], [7]) })
    expect(questions.map(({ id }) => id)).toEqual(['Pets/1'])
    expect(evidenceTurns(histories[0], questions[0].evidence).map(({ turn }) => turn.id)).toEqual([
      'D1:2',
      'D1:2',
    ])
    expect(problems.map(({ severity }) => severity)).toEqual(['skipped', 'skipped'])
  })

  it('says that an export is out of step after a skipped question', () => {
    const notesOn = (records) => {
      const { questions } = read({ 'dialog/Pets.json': scenario(records) })
      const rows = questions.map((question) => ({ question, reply: 'A pug.', retrieved() {} }))
      return resultFiles.write({ rows, questions }).notes
    }
    expect(notesOn([question, question])).toEqual([])
    expect(notesOn([null, question])).toEqual([expect.stringContaining('Pets has a question that could not')])
  })

  it('warns of a clue that matches nothing, a missing answer and a new field', () => {
    const odd = { ...question, answer: null, clue: ['D9:9'], difficulty: 'hard' }
    const { questions, problems, raws } = read({ 'dialog/Pets.json': scenario([odd]) })
    expect(questions).toMatchObject([{ gold: null, evidence: [{ kind: 'session', session: 0 }] }])
    expect(raws).toEqual([odd])
    expect(problems).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('"difficulty"') },
      { severity: 'warning', questionId: 'Pets/0', message: expect.stringContaining('"answer"') },
      { severity: 'warning', questionId: 'Pets/0', message: expect.stringContaining('D9:9') },
    ])
  })
})

describe.skipIf(!hasRealData)('the real download', () => {
  it('is read whole, with nothing to report', () => {
    const { histories, questions, problems } = readBenchmark(memGallery, realData('mem-gallery'))
    const turns = histories.flatMap(turnsOf).map(({ turn }) => turn)
    const withoutEvidence = questions.filter(({ evidence }) => !evidence?.length)
    expect(problems).toEqual([])
    expect(histories).toHaveLength(20)
    expect(histories.flatMap(({ sessions }) => sessions)).toHaveLength(240)
    expect(turns.filter(({ role }) => role === 'user')).toHaveLength(3962)
    expect(turns.flatMap(({ parts }) => parts.filter(isMedia))).toHaveLength(1003)
    expect(new Set(questions.map(({ id }) => id)).size).toBe(1711)
    expect(questions.filter(({ media }) => media)).toHaveLength(487)
    expect(withoutEvidence).toHaveLength(184)
    expect(withoutEvidence.every(({ gold }) => gold?.isRefusal)).toBe(true)
  })
})
