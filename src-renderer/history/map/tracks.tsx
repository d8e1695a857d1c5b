import { memo, useId, useMemo } from 'react'
import { runTone } from '../../ui/badge'
import type { Passage } from '../model/passages'
import { type AttachedRun, useScene } from '../scene'
import { axisOf } from './axis'
import { bottomOf, LANE_HEIGHT, laneTop, PIN_Y, TRACK } from './layout'
import styles from './map.module.css'
import { CoverageMark, Hatching, Pin } from './marks'
import { RankMarks } from './rank-marks'
import { pathOf, type Scale } from './scale'
import { useCoverages } from './use-coverages'
import { ZoomMarks } from './zoom-marks'

const LEAST_EVIDENCE_PX = 3

export const centreOf = (scale: Scale, passage: Passage): number => {
  const { x, width } = scale.box(passage, LEAST_EVIDENCE_PX)
  return x + width / 2
}

/** All of the map that stays still while the researcher scrolls or points. */
export const Tracks = memo(({ scale, passage }: { scale: Scale; passage: number }) => {
  const { strip, evidence, runs, cutoffMs } = useScene()
  const clip = useId()
  const { borders, labels } = useMemo(() => axisOf(strip, scale), [strip, scale])
  const recorded = useMemo(() => scale.boxes(strip.turns, 2), [strip, scale])
  const bottom = bottomOf(runs.length)
  const passages = evidence.passages.filter((one) => scale.shows(one))
  const sessions = strip.sessions.filter((_, position) => evidence.sessions.has(position))
  const cutoffX = cutoffMs !== undefined && strip.isTimed ? scale.x(strip.placeOfTime(cutoffMs)) : Infinity
  const onTrack = (boxes: Parameters<typeof pathOf>[0]) => pathOf(boxes, TRACK.top, TRACK.height)
  const gap = borders.length > 40 ? 1 : 2
  // A lane's note keeps to the end that is clear of the evidence's marks.
  const notePlace = passages.some((one) => centreOf(scale, one) < scale.width / 2)
    ? ({ x: scale.width - 6, textAnchor: 'end' } as const)
    : { x: 6 }

  return (
    <>
      <clipPath id={clip}>
        <rect y={TRACK.top} width={scale.width} height={TRACK.height} rx={4} />
        {runs.map(({ position }) => (
          <rect key={position} y={laneTop(position)} width={scale.width} height={LANE_HEIGHT} rx={3} />
        ))}
      </clipPath>
      <g clipPath={`url(#${clip})`}>
        <rect className={styles.ground} width={scale.width} height={bottom} />
        <path className={styles.history} d={onTrack(recorded)} />
        <path className={styles.evidenceSession} d={onTrack(scale.boxes(sessions))} />
        {runs.map((run) => (
          <LaneTrack key={run.position} run={run} scale={scale} />
        ))}
        <path
          className={styles.border}
          d={pathOf(
            borders.map((x) => ({ x: Math.round(x - gap / 2), width: gap })),
            0,
            bottom,
          )}
        />
        {cutoffX < scale.width && (
          <rect className={styles.future} x={Math.max(0, cutoffX)} width={scale.width} height={bottom} />
        )}
        {passages.map((one) => (
          <path
            key={evidence.passages.indexOf(one)}
            className={styles.evidence}
            data-likely={one.isLikely || undefined}
            d={onTrack([scale.box(one, LEAST_EVIDENCE_PX)])}
          />
        ))}
      </g>
      {runs.map((run) => (
        <RankMarks
          key={run.position}
          run={run}
          scale={scale}
          evidenceX={passages.map((one) => centreOf(scale, one))}
        />
      ))}
      {runs.map((run) => (
        <ZoomMarks key={run.position} run={run} scale={scale} />
      ))}
      {labels.map(({ x, text }) => (
        <g key={x} className={styles.label} transform={`translate(${Math.round(x) + 0.5} ${bottom})`}>
          {/* Between recordings, a gap alone would not tell a new day from a break. */}
          <path d={strip.isTimed && borders.includes(x) ? `M0 ${TRACK.top - bottom - 3}V12` : 'M0 3V12'} />
          <text x={4} y={12}>
            {text}
          </text>
        </g>
      ))}
      {cutoffX >= 0 && cutoffX <= scale.width + 0.01 && (
        <path className={styles.cutoff} d={`M${Math.round(cutoffX)} ${bottom + 2}V2l7 3.5l-7 3.5`} />
      )}
      {evidence.passages.map((one, number) =>
        scale.shows(one) ? (
          <Thread key={number} passage={one} x={centreOf(scale, one)} isCurrent={number === passage} />
        ) : null,
      )}
      {runs.map((run) => (
        <text key={run.position} className={styles.note} {...notePlace} y={laneTop(run.position) + 9.5}>
          {noteOn(run)}
        </text>
      ))}
    </>
  )
})

function noteOn(run: AttachedRun): string {
  if (run.ranks.length) return ''
  if (!run.lane) return run.whyNot
  const { whole, reduced, frames } = run.lane
  return whole.length + reduced.length + frames.length ? '' : 'None of the history was sent'
}

function LaneTrack({ run: { lane, position }, scale }: { run: AttachedRun; scale: Scale }) {
  const hatching = useId()
  const paths = useMemo(() => {
    const frames = lane?.frames.map(({ place }) => ({ from: place, to: place }))
    return [lane?.whole, lane?.reduced, frames].map((bands = []) =>
      pathOf(scale.boxes(bands), laneTop(position), LANE_HEIGHT),
    )
  }, [lane, position, scale])
  return (
    <g data-tone={runTone(position)}>
      <Hatching id={hatching} />
      <path className={styles.sent} d={paths[0]} />
      <path className={styles.underHatching} d={paths[1]} />
      <path fill={`url(#${hatching})`} d={paths[1]} />
      <path className={styles.frames} d={paths[2]} />
    </g>
  )
}

/** Runs from a passage's pin down through the lanes, and says on each whether the model had it. */
function Thread({ passage, x, isCurrent }: { passage: Passage; x: number; isCurrent: boolean }) {
  const { runs, marks } = useScene()
  const coverages = useCoverages(passage)
  const lastLane = coverages.findLastIndex(Boolean)
  return (
    <g>
      <path className={styles.thread} d={`M${x} ${PIN_Y}V${lastLane < 0 ? TRACK.top : laneTop(lastLane)}`} />
      <Pin x={x} y={PIN_Y} isLikely={passage.isLikely} isCurrent={isCurrent} isOwn={!!marks} />
      {runs.map(({ position }) => (
        <g key={position} data-tone={runTone(position)}>
          <CoverageMark
            x={x}
            y={laneTop(position) + LANE_HEIGHT / 2}
            coverage={coverages[position] ?? 'unknown'}
          />
        </g>
      ))}
    </g>
  )
}
