import { Frame, markName } from './frame'
import { usePalette } from './palette'
import { Bar, Label, Point, Target, Text } from './parts'
import { valueScale } from './scale'
import { marksOf, type RowsSpec } from './spec'
import { LINE_HEIGHT, SMALL_FONT_SIZE, widest, wrap } from './text'

const MARK_HEIGHT = 18
const BAR_HEIGHT = 10
const ROW_GAP = 8
const GAP = 12
const AXIS_HEIGHT = 38
const MAX_LABEL_SHARE = 0.36

/** Labels on the left, bars or dots with their intervals, and the figures in columns on the right. */
export function RowsChart({ spec, width }: { spec: RowsSpec; width: number }) {
  const palette = usePalette()
  const { series, categories, axis, reference } = spec
  const labelWidth = Math.min(widest(categories.map(({ label }) => label)), width * MAX_LABEL_SHARE)
  const detailWidth = widest(marksOf(spec).map(({ detail = '' }) => detail))
  const textRight = width - 4 - (detailWidth && detailWidth + GAP / 2)
  const textLeft = textRight - widest(marksOf(spec).map(({ text }) => text))
  const plotLeft = labelWidth + GAP + 4
  const plotRight = textLeft - GAP - (series.length > 1 ? GAP : 0)
  const { at, ticks } = valueScale(spec, [plotLeft, plotRight], 64)

  const marksHeight = series.length * MARK_HEIGHT
  const plotTop = reference ? LINE_HEIGHT + 4 : 0
  let plotBottom = plotTop
  const rows = categories.map((category) => {
    const height = Math.max(marksHeight, wrap(category.label, labelWidth).length * LINE_HEIGHT) + ROW_GAP
    plotBottom += height
    return { ...category, middle: plotBottom - height / 2 }
  })

  return (
    <Frame spec={spec} width={width} height={plotBottom + AXIS_HEIGHT}>
      <g fill={palette.muted} fontSize={SMALL_FONT_SIZE} textAnchor="middle">
        {ticks.map(({ at: x, label }) => (
          <g key={label}>
            <path d={`M${x} ${plotTop}V${plotBottom}`} stroke={x === at(0) ? palette.rule : palette.grid} />
            <Text x={x} y={plotBottom + 11}>
              {label}
            </Text>
          </g>
        ))}
        <Text x={(plotLeft + plotRight) / 2} y={plotBottom + 28}>
          {axis.label}
        </Text>
        {reference && (
          <>
            <path
              d={`M${at(reference.value)} ${plotTop - 2}V${plotBottom}`}
              stroke={palette.rule}
              strokeDasharray="3 3"
            />
            <Text x={at(reference.value)} y={LINE_HEIGHT / 2}>
              {reference.label}
            </Text>
          </>
        )}
      </g>
      {rows.map(({ label, marks, middle }, row) => (
        <g key={row}>
          {series.map(({ hue }, position) => {
            const mark = marks[position]
            if (!mark) return null
            const y = middle - marksHeight / 2 + (position + 0.5) * MARK_HEIGHT
            const { value, interval, isIncomplete } = mark
            const left = series.length > 1 ? plotLeft - 4 : 1
            const height = MARK_HEIGHT + (series.length > 1 ? 0 : ROW_GAP - 2)
            const bar = {
              x: Math.min(at(0), at(value)),
              y: y - BAR_HEIGHT / 2,
              width: Math.abs(at(value) - at(0)),
              height: BAR_HEIGHT,
            }
            return (
              <Target
                key={position}
                mark={mark}
                name={markName(spec, label, position)}
                box={{ x: left, y: y - height / 2, width: width - left - 1, height }}
              >
                {spec.kind === 'bars' && <Bar box={bar} hue={hue} isHollow={isIncomplete} />}
                {interval && (
                  <path
                    d={`M${at(interval[0])} ${y - 3}v6m0 -3H${at(interval[1])}m0 -3v6`}
                    fill="none"
                    stroke={spec.kind === 'bars' ? palette.ink : palette.of(hue)}
                    strokeOpacity={spec.kind === 'bars' ? 0.65 : 1}
                  />
                )}
                {spec.kind === 'dots' && <Point x={at(value)} y={y} hue={hue} isHollow={isIncomplete} />}
                {series.length > 1 && <Point x={textLeft - 8} y={y} hue={hue} />}
                <g textAnchor="end" style={{ fontVariantNumeric: 'tabular-nums' }}>
                  <Text x={textRight} y={y} fill={isIncomplete ? palette.muted : undefined}>
                    {mark.text}
                  </Text>
                  <Text x={width - 4} y={y} fill={palette.muted} fontSize={SMALL_FONT_SIZE}>
                    {mark.detail}
                  </Text>
                </g>
                {series.length === 1 && <Label text={label} x={4} y={middle} maxWidth={labelWidth} />}
              </Target>
            )
          })}
          {(series.length > 1 || !marks[0]) && <Label text={label} x={4} y={middle} maxWidth={labelWidth} />}
        </g>
      ))}
    </Frame>
  )
}
