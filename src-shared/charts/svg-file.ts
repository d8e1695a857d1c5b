import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { Chart } from './chart'
import { IsStandalone } from './palette'
import type { ChartSpec } from './spec'

/** One of these in a dataset's label would make the whole file unreadable. */
const NOT_IN_XML = /[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu

/** The text of an SVG file, in plain colours on white. */
export function svgFileOf(spec: ChartSpec, width?: number): string {
  const svg = renderToStaticMarkup(
    createElement(IsStandalone, { value: true }, createElement(Chart, { spec, width })),
  )
  return `<?xml version="1.0" encoding="UTF-8"?>\n${svg.replace(NOT_IN_XML, ' ')}\n`
}
