import { scaleLinear } from 'd3-scale'
import { formatCount } from '../format'
import { type Axis, type ColumnsSpec, marksOf, type RowsSpec } from './spec'

const inHundredths = (fraction: number) => Number((fraction * 100).toFixed(2))

const FORMATS: Record<Axis['unit'], (value: number) => string> = {
  percent: (value) => `${inHundredths(value)}%`,
  points: (value) => `${value > 0 ? '+' : value < 0 ? '−' : ''}${inHundredths(Math.abs(value))}`,
  count: formatCount,
}

/** Places a chart's values along `range`, with about one tick every `tickSpacing` pixels. */
export function valueScale(spec: RowsSpec | ColumnsSpec, range: [number, number], tickSpacing: number) {
  const { unit, domain = unit === 'percent' ? [0, 1] : extentOf(spec) } = spec.axis
  const tickCount = Math.min(5, Math.max(2, Math.round(Math.abs(range[1] - range[0]) / tickSpacing)))
  const at = scaleLinear(domain, range).nice(tickCount).clamp(true)
  const ticks = at
    .ticks(tickCount)
    .filter((value) => unit !== 'count' || Number.isInteger(value))
    .map((value) => ({ at: at(value), label: FORMATS[unit](value) }))
  return { at, ticks }
}

function extentOf(spec: RowsSpec | ColumnsSpec): [number, number] {
  const values = marksOf(spec).flatMap(({ value, interval }) => [value, ...(interval ?? [])])
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)]
  return low < high ? [low, high] : [0, 1]
}
