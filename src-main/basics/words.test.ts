import { expect, it } from 'vitest'
import { keyWords, words } from './words'

it('splits at anything but letters and digits, whatever the case or width', () => {
  expect(words('Café-au-lait, ＧＰＴ４ & नमस्ते!')).toEqual(['café', 'au', 'lait', 'gpt4', 'नमस्ते'])
})

it('gives Chinese and Japanese as pairs of characters, apart from the words they touch', () => {
  expect(words('我的iPad在北京，猫。コーヒー')).toEqual([
    '我的',
    'ipad',
    '在北',
    '北京',
    '猫',
    'コー',
    'ーヒ',
    'ヒー',
  ])
})

it('keeps the stems of the words that carry meaning', () => {
  expect(keyWords("She's not painting the fences before May")).toEqual(
    keyWords('not painted fence before May'),
  )
  expect(keyWords('not before')).toHaveLength(2)
})
