import { expect, it } from 'vitest'
import { columns } from './layout'

it('lines up Chinese, accents and control characters as a terminal shows them', () => {
  const lines = columns([
    ['时间推理', 1],
    ['cafe\u0301', 2],
    ['a\x07b', 3],
    ['plain', 4],
  ]).split('\n')
  expect(lines).toEqual(['时间推理  1', 'cafe\u0301      2', 'a b       3', 'plain     4'])
})
