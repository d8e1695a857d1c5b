import { runTone } from '../../ui/badge'
import { windowsOf } from '../model/zoom'
import { type AttachedRun, useScene } from '../scene'
import { LANE_HEIGHT, laneTop } from './layout'
import styles from './map.module.css'
import { RankNumbers } from './rank-marks'
import { pathOf, type Scale } from './scale'

const LEAST_PX = 4

/** The windows that a run's model zoomed in on. Where rounds overlap, the shade deepens. */
export function ZoomMarks({ run: { lane, position }, scale }: { run: AttachedRun; scale: Scale }) {
  const { strip } = useScene()
  if (!lane?.zoom) return null
  const windows = windowsOf(strip, lane.zoom).filter((window) => scale.shows(window))
  const top = laneTop(position)
  return (
    <g data-tone={runTone(position)} data-zoom>
      {windows.map((window, order) => (
        <path
          key={order}
          className={styles.zoomed}
          d={pathOf([scale.box(window, LEAST_PX)], top - 1.5, LANE_HEIGHT + 3)}
        />
      ))}
      <RankNumbers ranks={windows} scale={scale} top={top} />
    </g>
  )
}
