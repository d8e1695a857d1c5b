import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { questionColumns } from '#main/filtering/question-columns'
import { tempFolder } from '#test/files'
import { readBenchmark } from '#test/read-benchmark'
import { workspaceWith } from '#test/workspace'
import { custom } from '.'

const jsonLines = (lines) => lines.map((line) => JSON.stringify(line)).join('\n')
const read = (...lines) => readBenchmark(custom, tempFolder({ 'mine.jsonl': jsonLines(lines) }))

const history = (turns, id = 'h') => ({ kind: 'history', id, sessions: [{ id: 's', turns }] })
const chat = history([
  { id: 't', content: ['Look.', { id: 'p', image: 'a.png', caption: 'a kite' }] },
  { id: 'twice', role: 'assistant', content: 'Nice.' },
  { id: 'twice', content: 'Thanks.' },
])
const timed = history([{ startMs: 0, endMs: 9000, content: { video: 'a.mp4' } }], 'timed')
const question = (changes = {}) => ({ kind: 'question', id: 'q', history: 'h', text: 'What?', ...changes })

describe("a researcher's own benchmark", () => {
  it('refuses a facet whose name a query would take for a built-in one', async () => {
    const { workspace, index } = await workspaceWith(
      tempFolder({ 'mine.jsonl': jsonLines([chat, question()]) }),
    )
    const { facets, unlisted } = questionColumns(workspace, index)
    const names = [...facets.keys(), ...unlisted.keys()]
    const asked = names.map((name) => question({ id: name, facets: { [name]: 'mine' } }))
    expect(names).toContain('overlay')
    expect(read(chat, ...asked).questions).toEqual([])
  })

  it('reads every example of the manual without a problem', () => {
    const manual = readFileSync('docs/your-own-benchmark.md', 'utf8')
    const examples = [...manual.matchAll(/```jsonl\n(.*?)```/gs)].map(([, lines]) => lines).join('')
    const { questions, histories, subsets, problems } = readBenchmark(
      custom,
      tempFolder({ 'a.jsonl': examples }),
    )
    expect(problems).toEqual([])
    expect([histories.length, questions.length, subsets.length]).toEqual([2, 5, 1])
  })

  it('resolves evidence by id, even when the question comes before its history', () => {
    expect(read(question({ evidence: ['s', 't', 'p'] }), chat).questions[0].evidence).toEqual([
      { kind: 'session', session: 0 },
      { kind: 'turn', session: 0, turn: 0 },
      { kind: 'media', session: 0, turn: 0, part: 1 },
    ])
  })

  it('tells unknown evidence from none', () => {
    const { questions } = read(
      chat,
      question(),
      question({ id: 'r', evidence: [] }),
      question({ id: 's', unanswerable: true }),
    )
    expect(questions.map(({ evidence }) => evidence)).toEqual([null, [], []])
  })

  it.each([
    [{ answer: 0 }, { answer: '0' }],
    [
      { answer: 'red', alternatives: ['crimson'], lure: 'blue' },
      { answer: 'red', alternatives: ['crimson'], lure: 'blue' },
    ],
    [
      { options: ['x', { image: 'y.png' }], answer: 'b', lure: 'a' },
      { answer: 'B', lure: 'A' },
    ],
    [{ rubric: 'Mentions the kite.' }, { answer: 'Mentions the kite.', isRubric: true }],
    [{ unanswerable: true }, { isRefusal: true }],
  ])('reads the key %j', (key, gold) => {
    expect(read(chat, question(key)).questions[0].gold).toMatchObject(gold)
  })

  it('takes a missing answer for a withheld one', () => {
    expect(read(chat, question({ answer: null, options: null }))).toMatchObject({
      questions: [{ gold: null }],
      problems: [],
    })
  })

  it('takes a time that is written as digits', () => {
    expect(read(timed, question({ history: 'timed', cutoffMs: '1500' })).questions[0].cutoffMs).toBe(1500)
  })

  it('keeps a field that it does not know, and says so', () => {
    expect(read(chat, question({ cutofMs: 5 }))).toMatchObject({
      raws: [{ cutofMs: 5 }],
      problems: [{ severity: 'warning', line: 2, message: expect.stringContaining('"cutofMs"') }],
    })
  })

  const first = question({ id: 'first', history: 'timed', dialogue: 'd', cutoffMs: 5000 })
  it.each([
    [question({ history: 'gone' }), 'there is no history "gone"'],
    [question({ evidence: ['nowhere'] }), 'nothing with the id "nowhere"'],
    [question({ evidence: ['twice'] }), 'more than once'],
    [question({ options: ['1', '2'], answer: 1 }), `"1" is not an option's letter`],
    [question({ answer: 'red', rubric: 'Says red.' }), 'a rubric does not go with an answer'],
    [question({ answer: 2 ** 64 }), 'answer: has too many digits'],
    [question({ cutoffMs: '1.500' }), 'must be a number of milliseconds'],
    [question({ cutoffMs: 5 }), 'needs a timed history'],
    [question({ evidence: [{ startMs: 0, endMs: 1 }] }), 'needs a timed history'],
    [question({ parents: ['first'] }), 'not an earlier question of its dialogue'],
    [question({ dialogue: 'd' }), 'its dialogue began on the history "timed"'],
    [question({ history: 'timed', dialogue: 'd', cutoffMs: 4000 }), 'after its cut-off'],
    [question({ facets: { type: 'x' } }), 'facets.type'],
    [question({ kind: 'qestion' }), 'kind: must be "history", "question" or "subset"'],
    [history([{ contents: 'typo' }], 'other'), 'Unrecognized key: "contents"'],
    [history([{ content: { image: 'a.png', audio: 'a.wav' } }], 'other'), 'exactly one of'],
    [history([{ startMs: 9, endMs: 1, content: 'x' }], 'other'), 'endMs needs a startMs'],
    [history([]), 'an earlier one has the same id'],
  ])('skips line %j, and says why', (line, why) => {
    expect(read(chat, timed, first, line)).toMatchObject({
      questions: [{ id: 'first' }],
      problems: [{ severity: 'skipped', line: 4, message: expect.stringContaining(why) }],
    })
  })
})
