import { describe, expect, it } from 'vitest'
import { UserError } from '#shared/errors'
import type { AskedQuestion, Block, Context } from '../context'
import { openBaseline } from './open-baseline'
import { NO_ANSWER } from './passages'

const { signal } = new AbortController()
const caption = (text: string, label?: string): Block => ({ kind: 'caption', of: 'image', text, label })

const session = (number: number, date: string, ...turns: (string | Block)[]) => ({
  number,
  date,
  turns: turns.map((turn) => ({
    role: 'user' as const,
    blocks: [typeof turn === 'string' ? { kind: 'text' as const, text: turn } : turn],
  })),
})

const HISTORY: Context = [
  session(1, '2024-03-02', 'Good morning! I adopted a greyhound called Pepper.', 'My bicycle is red.'),
  session(
    2,
    '2024-04-09',
    'On 5 April I planted twelve tulips.',
    caption('A lighthouse at dusk', 'D2:IMG_001'),
  ),
  session(
    3,
    '2024-05-20',
    'My bicycle is green.',
    '我的猫叫小白。',
    caption('A plate of dumplings', 'D3:IMG_001'),
  ),
]

const asked = (text: string, options: (string | Block)[] = []): AskedQuestion => ({
  text,
  media: [],
  promptFields: {},
  options: options.map((option, index) => ({
    letter: String.fromCharCode(65 + index),
    ...(typeof option === 'string' ? { text: option, blocks: [] } : { text: '', blocks: [option] }),
  })),
})

async function reply(name: string, question: AskedQuestion, context = HISTORY, seed?: number) {
  const model = openBaseline({ provider: 'baseline', name, seed })
  return (await model.complete({ messages: [], task: { question, context } }, signal)).text
}

describe('the lexical baseline', () => {
  it('draws among options that have the same words, and favours no letter', async () => {
    const question = asked('What did I adopt?', ['Greyhound Pepper', 'A cat', 'Pepper, greyhound'])
    const seeds = Array.from({ length: 20 }, (_, seed) => seed)
    const letters = await Promise.all(seeds.map((seed) => reply('lexical', question, HISTORY, seed)))
    expect(new Set(letters)).toEqual(new Set(['A', 'C']))
  })

  it.each([
    ['What is my greyhound called?', 'I adopted a greyhound called Pepper.'],
    ['When did I adopt the greyhound? Give the date as YYYY-MM-DD.', '2024-03-02'],
    ['How many tulips did I plant?', '12'],
    ['Which picture shows a lighthouse?', 'D2:IMG_001'],
    ['What colour is my bicycle?', 'My bicycle is green.'],
    ['我的猫叫什么？', '我的猫叫小白。'],
    ['Where does my sister work?', NO_ANSWER],
  ])('answers %j with %j', async (question, answer) => {
    expect(await reply('lexical', asked(question))).toBe(answer)
  })

  it('knows only what its context holds', async () => {
    expect(await reply('lexical', asked('What colour is my bicycle?'), HISTORY.slice(0, 2))).toBe(
      'My bicycle is red.',
    )
    expect(await reply('lexical', asked('What colour is my bicycle?'), [])).toBe(NO_ANSWER)
  })

  it.each([
    ['What colour is my bicycle?', ['Red', 'Green', 'Blue'], 'B'],
    ['What did I plant?', ['Dumplings', 'Roses', 'Tulips'], 'C'],
    ['Which is my photo?', [caption('A windmill at noon'), caption('A lighthouse on a cliff')], 'B'],
    ['我的猫叫什么？', ['小黑', '历史中没有说明', '小白'], 'C'],
    ['我的狗几岁？', ['三岁', '历史中没有说明', '五岁'], 'B'],
  ])('chooses an option for %j', async (question, options, letter) => {
    expect(await reply('lexical', asked(question, options))).toBe(letter)
  })
})

describe('the random baseline', () => {
  const questions = Array.from({ length: 400 }, (_, index) =>
    asked(`Question ${index}?`, ['w', 'x', 'y', 'z']),
  )
  const replies = (some: AskedQuestion[], seed: number) =>
    Promise.all(some.map((question) => reply('random', question, [], seed)))

  it('depends on the seed, and not on the order of the questions', async () => {
    const first = await replies(questions, 1)
    expect(await replies(questions.toReversed(), 1)).toEqual(first.toReversed())
    expect(await replies(questions, 2)).not.toEqual(first)
  })

  it('favours no letter', async () => {
    const letters = await replies(questions, 1)
    for (const letter of 'ABCD') expect(letters.filter((each) => each === letter).length).toBeGreaterThan(75)
  })

  it('tosses a coin for a yes-or-no question with no text to draw from', async () => {
    const tosses = await replies(
      questions.map(({ text }) => asked(`${text} Do both clips match?`)),
      1,
    )
    for (const side of ['Yes', 'No'])
      expect(tosses.filter((each) => each === side).length).toBeGreaterThan(170)
  })

  it('gives a sentence of its context when there are no options', async () => {
    expect(await reply('random', asked('Why?'), [session(1, '2024-01-01', 'It rained.')])).toBe('It rained.')
    expect(await reply('random', asked('Why?'), [])).toBe(NO_ANSWER)
  })
})

describe('a baseline', () => {
  const lexical = openBaseline({ provider: 'baseline', name: 'lexical' })

  it('names those that exist when asked for another', () => {
    const open = () => openBaseline({ provider: 'baseline', name: 'constructor' })
    expect(open).toThrow(UserError)
    expect(open).toThrow('baseline/lexical or baseline/random')
  })

  it('pauses the run when asked to judge', async () => {
    await expect(lexical.complete({ messages: [] }, signal)).rejects.toMatchObject({
      fault: { action: 'pause' },
    })
  })

  it('reports no usage, and stops when told to', async () => {
    const request = { messages: [], task: { question: asked('Why?'), context: HISTORY } }
    expect((await lexical.complete(request, signal)).usage).toBeNull()
    await expect(lexical.complete(request, AbortSignal.abort('stopped'))).rejects.toBe('stopped')
  })
})
