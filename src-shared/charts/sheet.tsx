import type { ReactNode } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { Chart } from './chart'
import { FONT_FAMILY } from './frame'
import { IsStandalone, onPaper } from './palette'
import type { ChartSpec } from './spec'
import { FONT_SIZE, LINE_HEIGHT, SMALL_FONT_SIZE, wrap } from './text'

const WIDTH = 640
const MARGIN = 16

/** A paragraph, a heading or a chart. */
export type SheetItem = string | { heading: string } | { name: string; spec: ChartSpec }

export interface Sheet {
  title: string
  items: SheetItem[]
  /** Kept as JSON, for programs. */
  metadata?: object
}

interface Piece {
  width: number
  height: number
  drawn: ReactNode
}

/** Words and charts one under another, in plain colours on white. A drawing program can lift each chart out by its name. */
export function drawSheet({ title, items, metadata }: Sheet) {
  const pieces = [{ heading: title }, ...items].map(pieceOf)
  let bottom = MARGIN
  const placed = pieces.map(({ height, drawn }, at) => {
    bottom += height
    return (
      <g key={at} transform={`translate(${MARGIN} ${bottom - height})`}>
        {drawn}
      </g>
    )
  })
  const size = { width: Math.max(...pieces.map(({ width }) => width)) + 2 * MARGIN, height: bottom + MARGIN }
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      {...size}
      viewBox={`0 0 ${size.width} ${size.height}`}
      fontFamily={FONT_FAMILY}
    >
      <title>{title}</title>
      {metadata && <metadata>{JSON.stringify(metadata)}</metadata>}
      <rect {...size} fill={onPaper('paper')} />
      {placed}
    </svg>
  )
}

function pieceOf(item: SheetItem): Piece {
  if (typeof item === 'string') return words(item, false)
  return 'heading' in item ? words(item.heading, true) : chart(item.name, item.spec)
}

function words(text: string, isHeading: boolean): Piece {
  const lines = wrap(text, WIDTH, Infinity)
  const top = isHeading ? LINE_HEIGHT * 2 : LINE_HEIGHT
  const look = isHeading
    ? { fontSize: FONT_SIZE, fontWeight: 'bold', fill: onPaper('ink') }
    : { fontSize: SMALL_FONT_SIZE, fill: onPaper('muted') }
  const drawn = lines.map((line, at) => (
    <text key={at} y={top + at * LINE_HEIGHT} {...look}>
      {line}
    </text>
  ))
  return { width: WIDTH, height: top + lines.length * LINE_HEIGHT - 6, drawn }
}

/** A chart works out its own size as it is drawn. */
function chart(name: string, spec: ChartSpec): Piece {
  const picture = (
    <IsStandalone value={true}>
      <Chart spec={spec} width={WIDTH} />
    </IsStandalone>
  )
  const [, width, height] = /viewBox="0 0 ([\d.]+) ([\d.]+)"/.exec(renderToStaticMarkup(picture)) ?? []
  return { width: Number(width), height: Number(height), drawn: <g id={name}>{picture}</g> }
}
