import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { type Figure, marksOf } from '#shared/charts/spec'
import { codeOf, lockerAsked, quizFile } from '#test/quiz'
import { LEXICAL, runToEnd, scriptedModel, workspaceWith } from '#test/workspace'
import { letterBias } from '../breakdowns/letters'
import { bordersAround } from '../breakdowns/ranges'
import { replyCosts } from '../breakdowns/replies'
import { weakestSlices } from '../breakdowns/weakest'
import { viewOfRuns } from '../views/view'
import { facetFigure, heatMapFigures } from './facet-figures'
import { allFigures, scoped } from './figures'

const REFUSED = { status: 400, body: { error: { message: 'Not this one.' } } }

/** Each category's label with its first mark, as it is printed. */
const printed = (figure: Figure | undefined) =>
  Object.fromEntries(
    figure?.chart?.categories.map(({ label, marks: [mark] }) => [label, `${mark?.text} ${mark?.detail}`]) ??
      [],
  )

async function quiz(size: number, fields: (locker: number) => object = () => ({})) {
  const { workspace, dataset } = await workspaceWith(quizFile(size, { fields }))
  const run = async (name: string, reply: (locker: number) => unknown, request: object = {}) => {
    const { model } = await scriptedModel((asked) => reply(lockerAsked(asked)), name)
    await runToEnd(workspace, { dataset, name, models: [model], ...request })
    return model
  }
  return { workspace, dataset, run, view: (runs: string[], where = '') => viewOfRuns(workspace, runs, where) }
}

const withOptions = (locker: number) => ({ options: ['red', 'green', 'blue'], answer: 'ABC'[locker % 3] })

it('says with a figure which runs and questions it is of', async () => {
  const { dataset, run, view } = await quiz(4)
  await run('whole', codeOf)
  await run('part', codeOf, { limit: 2 })
  const scopeOf = (where: string) => {
    const shown = view(['whole', 'part'], where)
    return scoped(shown, [facetFigure(shown, 'type')])[0].scope
  }
  expect(scopeOf('-id:q0')).toMatch(/^Runs: whole; part\./)
  expect(scopeOf('-id:q0')).toContain(
    `dataset ${dataset}. 3 of its 4 questions: those that were run and match -id:q0. Every figure is of these alone. part has 1 of them.`,
  )
  expect(scopeOf('diff:both')).toContain('picks questions by their results')
})

describe('the marks of every figure', () => {
  it('open exactly the questions that they count', async () => {
    const { run, view } = await quiz(40, (n) => ({
      ...(n % 2 ? withOptions(n) : {}),
      facets: { topic: [['家族', 'a "b", (c)'], ['家族'], [], ['work', 'Work']][n % 4] },
    }))
    await run('whole', (n) => (n === 7 ? REFUSED : n % 2 ? 'A' : n < 20 ? codeOf(n) : '1'))
    await run('part', (n) => (n % 5 ? 'B' : 'no idea'), { limit: 25, memories: ['recent'], topK: 2 })

    const drawn = new Set<string>()
    for (const runs of [['whole'], ['whole', 'part']]) {
      for (const where of ['', 'topic:家族,work', 'type:rare OR history:h1', '-id:q3 topic:家族']) {
        const shown = view(runs, where)
        const figures = [
          ...allFigures(shown),
          facetFigure(shown, 'topic'),
          ...heatMapFigures(shown, 'topic', 'type'),
        ]
        for (const { name, chart } of figures) {
          for (const { opens } of chart ? marksOf(chart) : []) {
            drawn.add(name.replace(/-[ab]$/, ''))
            expect(view(runs, opens.where).entries.length, `${name}: ${opens.where}`).toBe(opens.count)
          }
        }
      }
    }
    expect([...drawn].sort()).toEqual([
      'answer-letters',
      'by-topic',
      'by-topic-and-type',
      'by-type',
      'causes',
      'evidence-distance',
      'evidence-position',
      'latency',
      'tokens-sent',
      'weakest-slices',
    ])
  })
})

describe('accuracy by slice', () => {
  it('puts a slice that failed on its hard questions at its floor, without an interval', async () => {
    const { run, view } = await quiz(20)
    await run('patchy', (n) => (n % 4 === 0 && n > 0 ? REFUSED : codeOf(n)))
    const figure = facetFigure(view(['patchy']), 'type')
    expect(printed(figure)).toEqual({ common: '100.0% 15/15', rare: '≥ 20.0% 1/5' })
    expect(figure.chart.categories[1].marks[0]).not.toHaveProperty('interval')
  })

  it('finds evidence that was lost in the middle, and says how many questions have none', async () => {
    const { run, view } = await quiz(22, (n) =>
      n === 20 ? { evidence: undefined } : n === 19 ? { evidence: ['t10', 't19'] } : {},
    )
    await run('middling', (n) => ([4, 5].includes(n % 10) ? '1' : codeOf(n)), { limit: 21 })
    const figure = allFigures(view(['middling'])).find(({ name }) => name === 'evidence-position')
    expect(printed(figure)).toEqual({
      '0-20%': '100.0% 4/4',
      '20-40%': '100.0% 4/4',
      '40-60%': '0.0% 0/4',
      '60-80%': '100.0% 4/4',
      '80-100%': '100.0% 3/3',
      spread: '100.0% 1/1',
    })
    expect(figure.caption).toContain('Left out: 1 question without evidence')
  })

  it('ranks a large weak slice above a small unlucky one, and leaves out tiny, failed and repeated ones', async () => {
    const typeOf = (n: number) =>
      n < 2 ? 'tiny' : n < 12 ? 'small' : n < 62 ? 'large' : n < 92 ? 'failing' : 'strong'
    const { run, view } = await quiz(130, (n) => ({
      type: typeOf(n),
      facets: { echo: typeOf(n) },
      evidence: undefined,
    }))
    const isKnown = (n: number) => n === 2 || (n >= 12 && n < 22) || n >= 92
    await run('uneven', (n) => (n >= 72 && n < 92 ? REFUSED : isKnown(n) ? codeOf(n) : '1'), {
      concurrency: 8,
    })
    const shown = view(['uneven'])
    const { slices } = weakestSlices(shown, shown.runs[0])
    expect(slices.map(({ where, accuracy }) => [where, accuracy])).toEqual([
      ['type:large', 0.2],
      ['type:small', 0.1],
    ])
  })
})

describe('replies', () => {
  it('sets the chosen letters against the gold ones', async () => {
    const { run, view } = await quiz(30, withOptions)
    await run('partial-to-a', (n) => (n === 0 ? 'Hard to say.' : 'A'))
    const shown = view(['partial-to-a'])
    const { letters } = letterBias(shown, shown.runs[0])
    expect(letters.map(({ letter, chosen, gold }) => [letter, chosen.count, gold.count])).toEqual([
      ['A', 29, 10],
      ['B', 0, 10],
      ['C', 0, 10],
      ['none', 1, 0],
    ])
    // A is chosen wrongly 20 times and never passed over; there are three letters.
    expect(letters[0].pValue).toBeCloseTo(3 * 2 * 0.5 ** 20, 12)
  })

  it('keeps cached replies out of cost and latency', async () => {
    const { workspace, dataset, run, view } = await quiz(10)
    const model = await run('first', codeOf, { limit: 4 })
    await runToEnd(workspace, {
      dataset,
      name: 'again',
      models: [{ ...model, price: { input: 1, output: 0 } }],
    })
    const shown = view(['again'])
    const { fresh, cached } = replyCosts(shown, shown.runs[0])
    expect([fresh.replies, fresh.latency.timed, cached.replies]).toEqual([6, 6, 4])
    expect(fresh.inputTokens).toBeGreaterThan(0)
    expect(fresh.costUsd).toBeCloseTo(fresh.inputTokens / 1e6, 12)
    expect(view(['again'], 'run.latency-ms>=0').entries).toHaveLength(6)
    const first = view(['first'])
    expect(replyCosts(first, first.runs[0]).fresh.costUsd).toBeNull()
    await runToEnd(workspace, { dataset, name: 'free', models: [LEXICAL] })
    const free = view(['free'])
    expect(replyCosts(free, free.runs[0]).fresh.costUsd).toBe(0)
  })

  it('draws whole borders around any numbers', () => {
    const number = fc.oneof(fc.nat(30), fc.nat(3000), fc.nat(3_000_000))
    fc.assert(
      fc.property(number, number, (least, spread) => {
        const borders = bordersAround(least, least + spread)
        expect(borders[0]).toBeLessThanOrEqual(least)
        expect(borders.at(-1)).toBeGreaterThan(least + spread)
        expect(borders.every(Number.isInteger) && borders.length <= 11).toBe(true)
      }),
      { numRuns: 2000 },
    )
  })
})
