import { expect, it } from 'vitest'
import { WHOLE } from '../model/band'
import { placeNumbers } from './rank-numbers'
import { Scale } from './scale'

/** Each box is its rank, and its edges in pixels. */
const placed = (boxes: number[][], marksX: number[] = []) =>
  placeNumbers(
    boxes.map(([rank, from, to]) => ({ rank, from: from / 512, to: to / 512, start: { index: 0 } })),
    new Scale(WHOLE, 512),
    marksX,
  ).map(({ rank, x }) => [rank, x])

it('never lets two ranks read as one number', () => {
  expect(
    placed([
      [2, 100, 102],
      [10, 103, 105],
    ]),
  ).toEqual([
    [2, 92],
    [10, 107],
  ])
  expect(
    placed([
      [2, 100, 102],
      [3, 119, 121],
      [4, 123, 125],
    ]),
  ).toEqual([
    [2, 104],
    [4, 127],
  ])
})

it('writes inside a box that has room, and beside the mark that hides one', () => {
  expect(placed([[1, 100, 140]])).toEqual([[1, 117]])
  expect(placed([[1, 99, 101]], [100])).toEqual([[1, 108]])
})
