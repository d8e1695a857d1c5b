import { runTone } from '../../ui/badge'
import type { Rank } from '../model/ranks'
import type { AttachedRun } from '../scene'
import { LANE_HEIGHT, laneTop } from './layout'
import styles from './map.module.css'
import { LEAST_RANK_PX, placeNumbers } from './rank-numbers'
import { pathOf, type Scale } from './scale'

interface RankNumbersProps {
  ranks: Rank[]
  scale: Scale
  top: number
  marksX?: number[]
}

export const RankNumbers = ({ ranks, scale, top, marksX = [] }: RankNumbersProps) =>
  placeNumbers(ranks, scale, marksX).map(({ rank, x }) => (
    <text key={x} className={styles.rank} x={x} y={top + 9.5}>
      {rank}
    </text>
  ))

interface RankMarksProps {
  run: AttachedRun
  scale: Scale
  evidenceX: number[]
}

/** What a run's memory retrieved, in its lane. */
export function RankMarks({ run: { ranks, position, lane }, scale, evidenceX }: RankMarksProps) {
  if (!ranks.length) return null
  const top = laneTop(position)
  return (
    <g data-tone={runTone(position)} data-ranks>
      <path className={styles.retrieved} d={pathOf(scale.boxes(ranks, LEAST_RANK_PX), top, LANE_HEIGHT)} />
      <RankNumbers ranks={ranks} scale={scale} top={top} marksX={lane ? evidenceX : []} />
    </g>
  )
}
