import { randomLcg } from 'd3-random'
import { expect, it } from 'vitest'
import { rangeHolds, rangeOf, turnsOf, turnsWithin } from './references'

it('finds the turns within ranges that overlap, nest and come in any order', () => {
  const random = randomLcg(1)
  const session = { turns: Array(8).fill({ role: 'user', parts: [] }) }
  const turns = turnsOf({ id: 'h', sessions: Array(5).fill(session) })
  const anyTurn = () => turns[Math.floor(random() * turns.length)]
  for (let trial = 0; trial < 200; trial++) {
    const ranges = Array.from({ length: trial % 5 }, () => rangeOf([anyTurn(), anyTurn()]))
    const held = turns.filter(({ at }) => ranges.some((range) => rangeHolds(range, at)))
    expect(turnsWithin(turns, ranges)).toEqual(held)
  }
})
