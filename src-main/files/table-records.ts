import { type Info, type Options, parse } from 'csv-parse/sync'
import { messageOf, UserError } from '#shared/errors'
import type { JsonRecord } from './json-records'
import { readText } from './utf8-chunks'

const DELIMITERS = [',', ';', '\t']
const MAX_TITLE_ROWS = 20

const dialect = (delimiter: string): Options => ({
  delimiter,
  // A space after the comma would keep a quoted cell from being read as one.
  ltrim: delimiter !== '\t',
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

interface Row {
  cells: string[]
  line: number
}

/**
 * The rows below the first one that `isHeader`, by column name, whichever the delimiter. A table without a header
 * has the `impliedNames`, or else no rows.
 */
export function readTableRecords(
  path: string,
  isHeader: (names: string[]) => boolean,
  impliedNames?: string[],
): JsonRecord[] {
  const text = readText(path)
  const headerIn = (rows: string[][]) => rows.findIndex((cells) => isHeader(cells.map(columnName)))
  const delimiterWhere = (fits: (firstRows: string[][]) => boolean) =>
    DELIMITERS.find((delimiter) =>
      fits(parse(text, { ...dialect(delimiter), to: MAX_TITLE_ROWS, skip_records_with_error: true })),
    )
  const delimiter =
    delimiterWhere((rows) => headerIn(rows) >= 0) ??
    (impliedNames && delimiterWhere(([first]) => first?.length === impliedNames.length))
  if (!delimiter) return []

  const rows = parseRows(path, text, delimiter)
  const headerAt = headerIn(rows.slice(0, MAX_TITLE_ROWS).map(({ cells }) => cells))
  const names = rows[headerAt]?.cells.map(columnName) ?? impliedNames ?? []
  return rows.slice(headerAt + 1).map((row) => recordOf(row, names, delimiter))
}

function recordOf({ cells, line }: Row, names: string[], delimiter: string): JsonRecord {
  // Most likely a delimiter stands unquoted in a text, which would be cut there.
  if (cells.slice(names.length).some((cell) => cell.trim()))
    return {
      line,
      fault: `It has more cells than the header. Put quotes around a text that holds "${delimiter}".`,
    }
  const value = Object.fromEntries(names.map((name, column) => [name, cells[column]]))
  const twice = names.find((name, column) => name && value[name] !== cells[column])
  return twice
    ? { line, fault: `Two columns are called "${twice}", and they differ. Rename one.` }
    : { line, value }
}

function parseRows(path: string, text: string, delimiter: string): Row[] {
  const rows: Row[] = []
  // The parser counts to a row's last line, and a cell may span several.
  const keep = (cells: string[], { lines }: Info) =>
    void rows.push({ cells, line: lines + 1 - cells.join('').split('\n').length })
  try {
    parse(text, { ...dialect(delimiter), on_record: keep })
  } catch (error) {
    throw new UserError('bad-input', `${path} cannot be read as a table (${messageOf(error)}). Mend it.`)
  }
  return rows
}
