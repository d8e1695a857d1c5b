import stringWidth from 'string-width'
import { ellipsis } from '#shared/format'
import { plain } from '../terminal'

/** Joins those of the parts that there are. */
export const paragraphs = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join('\n\n')

/** In a terminal's columns, of which a Chinese character takes two. Measuring is slow, and most text needs none. */
const widthOf = (text: string) => (/^[ -~…]*$/.test(text) ? text.length : stringWidth(text))

/** Lines up columns. Each cell is put on one line, of at most `maxLength` characters. */
export function columns(rows: (string | number)[][], maxLength = 72): string {
  const cells = rows.map((row) =>
    row.map((cell) => {
      const text = ellipsis(plain(String(cell)).replace(/\s+/g, ' '), maxLength)
      return { text, width: widthOf(text) }
    }),
  )
  const widths: number[] = []
  for (const row of cells) {
    for (const [column, { width }] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, width)
  }
  return cells
    .map((row) =>
      row
        .map(({ text, width }, column) => text + ' '.repeat((widths[column] ?? 0) - width))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}
