import { renderToStaticMarkup } from 'react-dom/server'
import { drawSheet, type Sheet } from './sheet'

export type { SheetItem } from './sheet'

/** One of these in a label or a run's name would make the whole file unreadable. */
const NOT_IN_XML = /[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu

export function svgFileOf(sheet: Sheet): string {
  const svg = renderToStaticMarkup(drawSheet(sheet))
  return `<?xml version="1.0" encoding="UTF-8"?>\n${svg.replace(NOT_IN_XML, ' ')}\n`
}
