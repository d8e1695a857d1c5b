import { scaleBand } from 'd3-scale'
import { formatCount } from '../format'
import { Frame, markName } from './frame'
import { usePalette } from './palette'
import { Bar, Label, Point, Target, Text } from './parts'
import { valueScale } from './scale'
import { type ColumnsSpec, marksOf } from './spec'
import { LINE_HEIGHT, SMALL_FONT_SIZE, widest, wrap } from './text'

const PLOT = { left: 44, top: 32, bottom: 192 }
const MAX_SLOT_WIDTH = { line: 16, columns: 36 }
/** With more series than this, their sizes are left to the tooltips. */
const MAX_SIZE_LINES = 2

/** Ordered categories along the bottom: columns, or points joined by a line with their sizes beneath. */
export function ColumnsChart({ spec, width }: { spec: ColumnsSpec; width: number }) {
  const palette = usePalette()
  const { kind, series, categories, axis, categoryLabel } = spec
  const { at, ticks } = valueScale(spec, [PLOT.bottom, PLOT.top], 36)
  const bands = scaleBand<number>(categories.keys(), [PLOT.left, width - 1])
  const band = bands.bandwidth()
  const slot = Math.min(MAX_SLOT_WIDTH[kind], (band * 0.8) / series.length)
  const middleOf = (place: number) => (bands(place) ?? 0) + band / 2
  const xOf = (place: number, position: number) =>
    middleOf(place) + (position - (series.length - 1) / 2) * slot

  const hasRoomForValues = kind === 'columns' && widest(marksOf(spec).map(({ text }) => text)) <= slot + 4
  const labelsHeight = Math.max(1, ...categories.map(({ label }) => wrap(label, band).length)) * LINE_HEIGHT
  const sizesTop = PLOT.bottom + 6 + labelsHeight
  const sized = kind === 'line' && series.length <= MAX_SIZE_LINES ? series : []
  const sizeY = (position: number) => sizesTop + (position + 0.5) * LINE_HEIGHT
  const bottom = sizesTop + sized.length * LINE_HEIGHT

  // A line would lend a floor the standing of a score, so it breaks at incomplete marks as at gaps.
  const lineOf = (position: number) => {
    const points = categories.map(({ marks: { [position]: mark }, isApart }, place) =>
      mark && !mark.isIncomplete && !isApart ? `${xOf(place, position)} ${at(mark.value)}` : '',
    )
    return points.map((point, place) => point && `${points[place - 1] ? 'L' : 'M'}${point}`).join('')
  }

  return (
    <Frame spec={spec} width={width} height={bottom + 22}>
      <g fill={palette.muted} fontSize={SMALL_FONT_SIZE}>
        <Text y={LINE_HEIGHT / 2}>{axis.label}</Text>
        {ticks.map(({ at: y, label }) => (
          <g key={label}>
            <path d={`M${PLOT.left} ${y}H${width}`} stroke={y === at(0) ? palette.rule : palette.grid} />
            <Text x={PLOT.left - 6} y={y} textAnchor="end">
              {label}
            </Text>
          </g>
        ))}
        {categories.map(({ label }, place) => (
          <Label
            key={place}
            text={label}
            x={middleOf(place)}
            y={sizesTop - labelsHeight / 2}
            maxWidth={band}
            textAnchor="middle"
            fill={palette.ink}
          />
        ))}
        {sized.map(({ hue }, position) => (
          <g key={position}>
            {series.length > 1 && <Point x={PLOT.left - 22} y={sizeY(position)} hue={hue} />}
            <Text x={PLOT.left - 6} y={sizeY(position)} textAnchor="end">
              n
            </Text>
            {categories.map(({ marks: { [position]: mark } }, place) => (
              <Text key={place} x={middleOf(place)} y={sizeY(position)} textAnchor="middle">
                {mark?.opens ? formatCount(mark.opens.count) : '–'}
              </Text>
            ))}
          </g>
        ))}
        <Text x={(PLOT.left + width) / 2} y={bottom + 13} textAnchor="middle">
          {categoryLabel}
        </Text>
      </g>
      {kind === 'line' &&
        series.map(({ hue }, position) => (
          <path
            key={position}
            d={lineOf(position)}
            fill="none"
            stroke={palette.of(hue)}
            strokeWidth={1.5}
            strokeDasharray={hue === 'b' ? '5 3' : undefined}
          />
        ))}
      {categories.flatMap(({ label, marks }, place) =>
        series.map(({ hue }, position) => {
          const mark = marks[position]
          if (!mark) return null
          const [x, y] = [xOf(place, position), at(mark.value)]
          const reach = series.length > 1 ? slot : band - 2
          const { interval, isIncomplete } = mark
          return (
            <Target
              key={`${place} ${position}`}
              mark={mark}
              name={markName(spec, label, position)}
              box={{ x: x - reach / 2, y: PLOT.top - 16, width: reach, height: PLOT.bottom - PLOT.top + 20 }}
            >
              {interval && (
                <path
                  d={`M${x - 3} ${at(interval[0])}h6m-3 0V${at(interval[1])}m-3 0h6`}
                  fill="none"
                  stroke={palette.of(hue)}
                  strokeOpacity={0.7}
                />
              )}
              {kind === 'line' ? (
                <Point x={x} y={y} hue={hue} isHollow={isIncomplete} />
              ) : (
                <Bar
                  box={{ x: x - slot / 2 + 1, y, width: slot - 2, height: at(0) - y }}
                  hue={hue}
                  isHollow={isIncomplete}
                />
              )}
              {hasRoomForValues && (
                <Text x={x} y={y - 8} textAnchor="middle" fontSize={SMALL_FONT_SIZE}>
                  {mark.text}
                </Text>
              )}
            </Target>
          )
        }),
      )}
    </Frame>
  )
}
