import { type Block, type Column, spansOf, type Table } from '../report'
import { escapeLatex, latexComment, needsUnicodeEngine } from './latex-text'
import type { Writer } from './writer'

const ROWS_A_PAGE = 40

/** Tables to `\input` or paste into a paper. All else, and what reproduces them, is in comments. */
export const writeLatex: Writer = ({ kind, title, scope, warnings, sections, reproduction }) => {
  const blocks = sections.flatMap(({ blocks }) => blocks)
  const parts = [
    latexComment(
      [`${kind}: ${title}`, scope, ...warnings, 'Needs \\usepackage{booktabs,graphicx}.'].join('\n'),
    ),
    ...blocks.flatMap((block) =>
      block.kind === 'table' ? pagesOf(block).map(floatOf) : latexComment(plainText(block)),
    ),
    latexComment([reproduction.title, ...reproduction.blocks.map(plainText)].join('\n\n')),
  ]
  const isWide = needsUnicodeEngine(parts.filter((part) => !part.startsWith('%')).join())
  return {
    content: `${parts.join('\n\n')}\n`,
    notes: isWide
      ? ['Some names have letters that pdfLaTeX lacks. Use XeLaTeX or LuaLaTeX, with a font that has them.']
      : [],
  }
}

/** A float cannot break across pages, and rows past the foot of one are lost. */
function pagesOf(table: Table): Table[] {
  const count = Math.ceil(table.rows.length / ROWS_A_PAGE)
  if (count <= 1) return [table]
  return Array.from({ length: count }, (_, page) => ({
    ...table,
    title: `${table.title} (${page + 1} of ${count})`,
    rows: table.rows.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE),
  }))
}

function floatOf({ title, columns, rows, footer = [], notes }: Table): string {
  const line = (cells: string[]) => `${cells.map(escapeLatex).join(' & ')} \\\\`
  const tabular = [
    '\\toprule',
    ...groupHeadings(columns),
    line(columns.map(({ label }) => label)),
    '\\midrule',
    ...rows.map(line),
    ...(footer.length ? ['\\midrule', ...footer.map(line)] : []),
    '\\bottomrule',
  ]
  return [
    '\\begin{table*}[htbp]',
    '  \\centering\\small',
    `  \\caption{${escapeLatex(title)}.}\\smallskip`,
    // Shrinks a table that is too wide, and never enlarges one.
    '  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
    `  \\begin{tabular}{${columns.map(({ isText }) => (isText ? 'l' : 'r')).join('')}}`,
    ...tabular.map((row) => `    ${row}`),
    '  \\end{tabular}}',
    ...(notes.length
      ? [`  \\par\\smallskip\\parbox{\\linewidth}{\\footnotesize ${escapeLatex(notes.join(' '))}}`]
      : []),
    '\\end{table*}',
  ].join('\n')
}

function groupHeadings(columns: Column[]): string[] {
  const spans = spansOf(columns)
  const grouped = spans.filter(({ group }) => group)
  if (!grouped.length) return []
  const cells = spans.map(({ group = '', width }) => `\\multicolumn{${width}}{c}{${escapeLatex(group)}}`)
  return [
    `${cells.join(' & ')} \\\\`,
    grouped.map(({ from, width }) => `\\cmidrule(lr){${from + 1}-${from + width}}`).join(' '),
  ]
}

function plainText(block: Block): string {
  switch (block.kind) {
    case 'text':
      return block.text
    case 'chart':
      return block.title
    case 'listing':
      return `${block.title}\n${block.text.replace(/^/gm, '  ')}`
    case 'table':
      return [block.columns.map(({ label }) => label), ...block.rows]
        .map(([name, ...cells]) => `${name}: ${cells.join(' | ')}`)
        .join('\n')
  }
}
