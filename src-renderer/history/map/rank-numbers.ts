import type { Rank } from '../model/ranks'
import type { Box, Scale } from './scale'

export const LEAST_RANK_PX = 2
const DIGIT_PX = 6
const GAP_PX = 2
/** Any nearer, and 2 beside 10 reads as 210. */
const BETWEEN_NUMBERS_PX = 6
/** Of the mark that says whether the evidence was sent. */
const MARK_PX = 12

const endOf = ({ x, width }: Box) => x + width
const overlap = (a: Box, b: Box, margin = 0) => a.x < endOf(b) + margin && b.x < endOf(a) + margin

/**
 * Where each rank's number starts: inside its box if that has room, else beside it. The best ranks are placed
 * first, and a number that would cover a mark, a narrow box or another number is left out.
 */
export function placeNumbers(ranks: Rank[], scale: Scale, marksX: number[]): { rank: number; x: number }[] {
  const marks = marksX.map((x) => ({ x: x - MARK_PX / 2, width: MARK_PX }))
  const items = ranks
    .filter((band) => scale.shows(band))
    .map(({ rank, ...band }) => {
      const [box, width] = [scale.box(band, LEAST_RANK_PX), String(rank).length * DIGIT_PX]
      return { rank, box, width, hasRoom: box.width >= width + 2 * GAP_PX }
    })
  const obstacles = [...marks, ...items.flatMap(({ box, hasRoom }) => (hasRoom ? [] : box))]
  const numbers: (Box & { rank: number })[] = []
  const isFree = (number: Box) =>
    number.x >= 0 &&
    endOf(number) <= scale.width &&
    !obstacles.some((other) => overlap(number, other)) &&
    !numbers.some((other) => overlap(number, other, BETWEEN_NUMBERS_PX))

  for (const { rank, box, width, hasRoom } of items) {
    const inside = hasRoom ? [box.x + (box.width - width) / 2] : []
    const beside = [box, ...marks.filter((mark) => overlap(mark, box))].flatMap((own) => [
      endOf(own) + GAP_PX,
      own.x - GAP_PX - width,
    ])
    const number = [...inside, ...beside].map((x) => ({ rank, x, width })).find(isFree)
    if (number) numbers.push(number)
  }
  return numbers
}
