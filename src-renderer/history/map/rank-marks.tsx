import { runTone } from '../../ui/badge'
import type { Rank } from '../model/ranks'
import type { AttachedRun } from '../scene'
import { LANE_HEIGHT, laneTop } from './layout'
import styles from './map.module.css'
import { pathOf, type Scale } from './scale'

const LEAST_PX = 2
const DIGIT_PX = 6
/** Clear of the mark that says whether the evidence was sent. */
const GAP_PX = 8

/** The best ranks are numbered first, and a number that would cover another is left out. */
function numbered(ranks: Rank[], scale: Scale) {
  const labels: { rank: number; x: number; width: number }[] = []
  for (const one of ranks.filter((band) => scale.shows(band))) {
    const box = scale.box(one, LEAST_PX)
    const width = String(one.rank).length * DIGIT_PX
    const centre = box.x + box.width / 2
    const isFree = (x: number) =>
      x >= 0 &&
      x + width <= scale.width &&
      labels.every((other) => x + width + 2 < other.x || other.x + other.width + 2 < x)
    const x = [centre + GAP_PX, centre - GAP_PX - width].find(isFree)
    if (x !== undefined) labels.push({ rank: one.rank, x, width })
  }
  return labels
}

export const RankNumbers = ({ ranks, scale, top }: { ranks: Rank[]; scale: Scale; top: number }) =>
  numbered(ranks, scale).map(({ rank, x }) => (
    <text key={x} className={styles.rank} x={x} y={top + 9.5}>
      {rank}
    </text>
  ))

/** What a run's memory retrieved, in its lane. */
export function RankMarks({ run: { ranks, position }, scale }: { run: AttachedRun; scale: Scale }) {
  if (!ranks.length) return null
  const top = laneTop(position)
  return (
    <g data-tone={runTone(position)} data-ranks>
      <path className={styles.retrieved} d={pathOf(scale.boxes(ranks, LEAST_PX), top, LANE_HEIGHT)} />
      <RankNumbers ranks={ranks} scale={scale} top={top} />
    </g>
  )
}
