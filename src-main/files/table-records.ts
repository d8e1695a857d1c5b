import { isUtf8 } from 'node:buffer'
import { type Info, type Options, parse } from 'csv-parse/sync'
import { messageOf, UserError } from '#shared/errors'
import type { JsonRecord } from './json-records'
import { utf8Chunks } from './utf8-chunks'

const DELIMITERS = [',', ';', '\t']
const MAX_TITLE_ROWS = 20

const dialect = (delimiter: string): Options => ({
  delimiter,
  // A space after the comma would keep a quoted cell from being read as one.
  ltrim: delimiter !== '\t',
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_records_with_empty_values: true,
})

export const isTableFile = (name: string): boolean => /\.(csv|tsv|txt)$/i.test(name)

/** `Question ID` and `question_id` are one column. */
export const columnName = (written: string): string =>
  written
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_')

/** The rows below the first one that `isHeader`, by column name, whichever the delimiter. None without a header. */
export function readTableRecords(path: string, isHeader: (names: string[]) => boolean): JsonRecord[] {
  const bytes = Buffer.concat([...utf8Chunks(path)])
  if (!isUtf8(bytes)) throw new UserError('bad-input', `${path} is not UTF-8. Save it as "CSV UTF-8".`)
  const headerIn = (rows: string[][]) => rows.findIndex((cells) => isHeader(cells.map(columnName)))
  const delimiter = DELIMITERS.find(
    (delimiter) =>
      headerIn(parse(bytes, { ...dialect(delimiter), to: MAX_TITLE_ROWS, skip_records_with_error: true })) >=
      0,
  )
  if (!delimiter) return []

  const rows = parseRows(path, bytes, delimiter)
  const headerAt = headerIn(rows.slice(0, MAX_TITLE_ROWS).map(({ cells }) => cells))
  const names = rows[headerAt]?.cells.map(columnName) ?? []
  return rows.slice(headerAt + 1).map(({ cells, line }) =>
    // Most likely a delimiter stands unquoted in a text, which would be cut there.
    cells.slice(names.length).some((cell) => cell.trim())
      ? {
          line,
          fault: `It has more cells than the header. Put quotes around a text that holds "${delimiter}".`,
        }
      : { line, value: Object.fromEntries(names.map((name, column) => [name, cells[column]])) },
  )
}

function parseRows(path: string, bytes: Buffer, delimiter: string): { cells: string[]; line: number }[] {
  const rows: { cells: string[]; line: number }[] = []
  const keep = (cells: string[], { lines }: Info) => void rows.push({ cells, line: lines })
  try {
    parse(bytes, { ...dialect(delimiter), on_record: keep })
  } catch (error) {
    throw new UserError('bad-input', `${path} cannot be read as a table (${messageOf(error)}). Mend it.`)
  }
  return rows
}
