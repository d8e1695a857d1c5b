import { type ReactNode, useContext } from 'react'
import { usePalette } from './palette'
import { Bar, Interaction, Label, Point } from './parts'
import { type ChartSpec, type Hue, marksOf } from './spec'
import { FONT_SIZE, textWidth } from './text'

export const FONT_FAMILY =
  '"Inter Variable", Inter, Helvetica, Arial, "Noto Sans CJK SC", "PingFang SC", sans-serif'
const LEGEND_LINE = 20
const KEY_WIDTH = 16
const KEY_GAP = 16

interface FrameProps {
  spec: ChartSpec
  width: number
  /** Of the children; the legend comes on top of it. */
  height: number
  children: ReactNode
}

export function Frame({ spec, width, height, children }: FrameProps) {
  const palette = usePalette()
  const isInteractive = useContext(Interaction) !== null
  const keys = legendOf(spec, width)
  const legendHeight = keys.length ? (keys.at(-1)?.y ?? 0) + LEGEND_LINE : 0
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      role={isInteractive ? 'group' : 'img'}
      aria-label={spec.title}
      width={width}
      height={height + legendHeight}
      viewBox={`0 0 ${width} ${height + legendHeight}`}
      fontFamily={FONT_FAMILY}
      fontSize={FONT_SIZE}
      fill={palette.ink}
    >
      {keys.map(({ label, x, y, ...look }, at) => (
        <g key={at}>
          {spec.kind === 'columns' || spec.kind === 'heat-map' || (spec.kind === 'bars' && look.isHollow) ? (
            <Bar box={{ x: x + 1, y: y - 5, width: 10, height: 10 }} {...look} />
          ) : (
            <Point x={x + 6} y={y} {...look} />
          )}
          <Label
            text={label}
            x={x + KEY_WIDTH}
            y={y}
            maxWidth={width - KEY_WIDTH}
            maxLines={1}
            fill={palette.muted}
          />
        </g>
      ))}
      <g transform={`translate(0 ${legendHeight})`}>{children}</g>
    </svg>
  )
}

function legendOf(spec: ChartSpec, width: number) {
  const keys: { label: string; hue: Hue; isHollow?: boolean }[] =
    spec.kind !== 'heat-map' && spec.series.length > 1 ? [...spec.series] : []
  if (marksOf(spec).some(({ isIncomplete }) => isIncomplete))
    keys.push({ label: 'incomplete: correct of all, a floor', hue: 'neutral', isHollow: true })
  const next = { x: 0, y: LEGEND_LINE / 2 }
  return keys.map((key) => {
    const keyWidth = KEY_WIDTH + textWidth(key.label)
    if (next.x > 0 && next.x + keyWidth > width) Object.assign(next, { x: 0, y: next.y + LEGEND_LINE })
    const placed = { ...key, ...next }
    next.x += keyWidth + KEY_GAP
    return placed
  })
}

/** Names a mark for its tooltip and for screen readers. */
export const markName = ({ series }: ChartSpec, category: string, position: number): string =>
  series.length > 1 ? `${category}, ${series[position]?.label}` : category
