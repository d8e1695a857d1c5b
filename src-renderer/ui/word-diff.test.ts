import fc from 'fast-check'
import { expect, test } from 'vitest'
import { markDifferences } from './word-diff'

const STORY = 'She rinses the rice, slices two onions, fries them in butter and then lays the table for four.'

const marked = (texts: string[], reference = 0) =>
  markDifferences(texts, reference).map(
    (pieces) => pieces?.filter(({ differs }) => differs).map(({ text }) => text) ?? null,
  )

test('near-identical paragraphs are marked where they part', () => {
  const others = [STORY.replace('two onions', 'one leek'), STORY.replace('butter', 'oil')]
  expect(marked([STORY, ...others])).toEqual([['two onions', 'butter'], ['one leek'], ['oil']])
  expect(marked([...others, STORY], 2)).toEqual([['one leek'], ['oil'], ['two onions', 'butter']])
})

test('short options, and paragraphs that are not alike, are left alone', () => {
  expect(marked(['A red kite', 'A blue kite'])).toEqual([null, null])
  const other = 'He walks to the harbour at dawn, mends a net, and sails out before anyone else is awake.'
  expect(marked([STORY, other, STORY.replace('four', 'six')])).toEqual([['four'], null, ['six']])
})

test('Chinese is compared word by word', () => {
  const story = '她先把米洗干净，然后切了两个洋葱，用黄油炒香，最后为四个人摆好桌子。'
  expect(marked([story, story.replace('桌子', '椅子')])).toEqual([['桌子'], ['椅子']])
})

test('marking never changes a text', () => {
  const edit = fc.tuple(fc.nat(STORY.length), fc.nat(8), fc.string({ unit: 'grapheme', maxLength: 6 }))
  fc.assert(
    fc.property(edit, ([at, cut, inserted]) => {
      const texts = [STORY, STORY.slice(0, at) + inserted + STORY.slice(at + cut)]
      const joined = markDifferences(texts, 0).map((pieces) => pieces?.map(({ text }) => text).join(''))
      expect(joined).toEqual(texts)
    }),
    { seed: 1 },
  )
})
