import { describe, expect, it } from 'vitest'
import { seededRandom } from '#main/basics/random'
import type { Question } from '#shared/nouns/question'
import { binomialPValue, skewedLetters } from './letter-skew'

const questionsWith = (answers: string, { letters = 'ABCD', type = 'general' } = {}): Question[] =>
  [...answers].map((answer, position) => ({
    id: `${type}-${letters}-${position}`,
    historyId: 'h',
    text: 'Which?',
    options: [...letters].map((letter) => ({ letter, text: letter })),
    gold: { answer },
    evidence: null,
    facets: { type },
  }))

describe('the binomial test', () => {
  it.each([
    [8, 10, 0.5, (2 * (45 + 10 + 1)) / 1024],
    [5, 5, 0.25, 2 / 4 ** 5],
    [0, 20, 0.25, 2 * 0.75 ** 20],
    [50_000, 100_000, 0.5, 1],
  ])('of %i in %i at a chance of %f', (successes, trials, chance, expected) => {
    expect(binomialPValue(successes, trials, chance)).toBeCloseTo(expected, 10)
  })
})

describe('skewed letters', () => {
  it('raise no alarm in a small set, however lopsided it looks', () => {
    expect(skewedLetters(questionsWith('AAAAABCA'))).toEqual([])
  })

  it('raise an alarm in at most one fair dataset of a hundred', () => {
    const random = seededRandom('fair')
    const deal = () => Array.from({ length: 40 }, () => 'ABCD'[Math.floor(random() * 4)]).join('')
    const datasets = Array.from({ length: 1000 }, () =>
      ['one', 'two', 'three'].flatMap((type) => questionsWith(deal(), { type })),
    )
    expect(datasets.filter((questions) => skewedLetters(questions).length).length).toBeLessThanOrEqual(10)
  })

  it('name the letter that is too common, and lead to its questions', () => {
    const [found, ...others] = skewedLetters(questionsWith('BBBACD'.repeat(20)))
    expect(found.message).toMatch(
      /^B is right in 60 of 120 questions with 4 options: 50.0%, where chance gives 25.0%/,
    )
    expect([found.questionIds?.length, others]).toEqual([60, []])
  })

  it('include a letter that is never right', () => {
    expect(skewedLetters(questionsWith('ABC'.repeat(15)))).toMatchObject([
      { message: expect.stringMatching(/^D is right in 0 of 45/) },
    ])
  })

  it('are found in one type, though the whole looks even', () => {
    const questions = [
      ...questionsWith('ABCD'.repeat(200)),
      ...questionsWith('D'.repeat(15), { type: 'refusal' }),
    ]
    expect(skewedLetters(questions)).toMatchObject([{ message: expect.stringContaining('of type refusal') }])
  })

  it('are not made up by mixing two options with four, or by counting twins again', () => {
    const mixed = [...questionsWith('AB'.repeat(200), { letters: 'AB' }), ...questionsWith('ABCD'.repeat(50))]
    const asked = questionsWith('AAAB'.replace(/./g, '$&'.repeat(10)))
    const twinned = asked.map((question, position) => ({
      ...question,
      twins: [{ id: asked[position - (position % 10)].id, label: 'first' }],
    }))
    expect([mixed, twinned, asked].map((questions) => skewedLetters(questions).length)).toEqual([0, 0, 1])
  })
})
