import { stringify } from 'csv-stringify/sync'
import { isObject, unique } from '#shared/collections'
import type { Report, Row } from '../report'
import type { Writer } from './writer'

export const writeJsonLines: Writer = (report) => ({
  content: rowsOf(report)
    .map((row) => `${JSON.stringify(row)}\n`)
    .join(''),
})

export const writeCsv: Writer = (report) => {
  const rows = rowsOf(report).map(flattened)
  const content = stringify(rows, {
    // As objects, since the library would read a dot in a name as a path.
    columns: unique(rows.flatMap(Object.keys)).map((key) => ({ key, header: key })),
    header: true,
    // Without it, Excel reads UTF-8 as the system's code page.
    bom: true,
    escape_formulas: true,
    cast: { boolean: String },
  })
  return { content }
}

/** A heading or a comment would trip up other programs, so a run's provenance rides in its first row. */
const rowsOf = ({ rows, provenance, warnings }: Report): Row[] =>
  rows().flatMap((own, run) =>
    own.map((row, at) => ({ ...row, provenance: at === 0 ? { ...provenance[run], warnings } : null })),
  )

/** Gives each facet, count and official score a column. Lists and the provenance stay JSON. */
const flattened = ({ provenance = null, ...row }: Row): Row => ({
  ...Object.fromEntries(
    Object.entries(row).flatMap(([name, value]) =>
      isObject(value)
        ? Object.entries(value).map(([inner, cell]) => [`${name}.${inner}`, cell])
        : [[name, value]],
    ),
  ),
  provenance,
})
