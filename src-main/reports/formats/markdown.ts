import type { BlockContent, Heading, Paragraph, PhrasingContent, TableRow } from 'mdast'
import { gfmToMarkdown } from 'mdast-util-gfm'
import { toMarkdown } from 'mdast-util-to-markdown'
import type { Case, Exhibit, Passage } from '../cases/case'
import { fitCases, type ShownGroup } from '../cases/fit-cases'
import type { Block, Section, Table } from '../report'
import type { Writer } from './writer'

/** Built as a syntax tree, so that the library escapes whatever would turn a stranger's text into markup. */
export const writeMarkdown: Writer = (report, { maxBytes }) => {
  const pageWith = (cases: BlockContent[]) =>
    print([
      heading(1, `${report.kind}: ${report.title}`),
      paragraph(report.scope),
      ...report.warnings.map((warning) => quote([paragraph(warning)])),
      ...report.sections.flatMap(section),
      ...cases,
      ...section(report.reproduction),
    ])
  if (!report.cases) return { content: pageWith([]) }

  const { groups, notes } = fitCases(report.cases, {
    maxBytes,
    spentBytes: Buffer.byteLength(pageWith([])),
    sizeOf: (item) => Buffer.byteLength(print(caseOf(item))) + 1,
  })
  const intro = [report.cases.intro, ...notes, 'Media is named, not shown: an HTML report holds it.'].join(
    ' ',
  )
  return { content: pageWith([heading(2, 'Cases'), paragraph(intro), ...groups.flatMap(group)]), notes }
}

const print = (children: BlockContent[]) =>
  toMarkdown(
    { type: 'root', children },
    // Two dollar signs would make a formula of all between them.
    { extensions: [gfmToMarkdown()], bullet: '-', unsafe: [{ character: '$', inConstruct: 'phrasing' }] },
  )

const plain = (value: string): PhrasingContent => ({ type: 'text', value })

const bold = (value: string): PhrasingContent => ({ type: 'strong', children: [plain(value)] })

const heading = (depth: Heading['depth'], value: string): Heading => ({
  type: 'heading',
  depth,
  children: [plain(value.replace(/\s+/g, ' '))],
})

/** Line breaks are kept. */
const paragraph = (value: string, lead?: string): Paragraph => ({
  type: 'paragraph',
  children: [
    ...(lead ? [bold(lead), plain(' ')] : []),
    ...value
      .trim()
      .split(/\s*[\r\n]\s*/)
      .flatMap((line, at): PhrasingContent[] => (at ? [{ type: 'break' }, plain(line)] : [plain(line)])),
  ],
})

const quote = (children: BlockContent[]): BlockContent => ({ type: 'blockquote', children })

const list = (lines: string[]): BlockContent[] =>
  lines.length
    ? [
        {
          type: 'list',
          spread: false,
          children: lines.map((line) => ({ type: 'listItem', children: [paragraph(line)] })),
        },
      ]
    : []

const section = ({ title, blocks }: Section): BlockContent[] => [heading(2, title), ...blocks.flatMap(block)]

function block(content: Block): BlockContent[] {
  switch (content.kind) {
    case 'text':
      return [paragraph(content.text)]
    case 'chart':
      return []
    case 'listing':
      return [paragraph(content.title), { type: 'code', lang: 'text', value: content.text }]
    case 'table':
      return table(content)
  }
}

function table({ title, columns, rows, footer = [], notes }: Table): BlockContent[] {
  const row = (cells: string[]): TableRow => ({
    type: 'tableRow',
    children: cells.map((cell) => ({ type: 'tableCell', children: [plain(cell.replace(/\s+/g, ' '))] })),
  })
  const head = columns.map(({ label, group }) => (group ? `${group}: ${label}` : label))
  const align = columns.map(({ isText }) => (isText ? 'left' : 'right'))
  return [
    heading(3, title),
    { type: 'table', align, children: [head, ...rows, ...footer].map(row) },
    ...(notes.length ? [paragraph(notes.join(' '))] : []),
  ]
}

const group = ({ id, description, cases }: ShownGroup): BlockContent[] => [
  heading(3, id),
  paragraph(description),
  ...cases.flatMap(caseOf),
]

const caseOf = ({
  id,
  about,
  question,
  options,
  gold,
  answers,
  evidence,
  evidenceNote,
}: Case): BlockContent[] => [
  heading(4, `${id} · ${about}`),
  paragraph(flatText(question)),
  ...list(options.map(flatText)),
  paragraph(gold, 'Gold:'),
  ...answers.flatMap(({ label, outcome, badges, reply, facts, frames }) => [
    paragraph([outcome, ...badges].join(' · '), `${label}:`),
    ...(reply.trim() ? [quote([paragraph(reply)])] : []),
    ...list([...facts, ...(frames ? [frames.summary] : [])]),
  ]),
  ...evidence.map(({ place, passage }) => quote([paragraph(flatText(passage), `${place}:`)])),
  ...(evidenceNote ? [paragraph(evidenceNote)] : []),
]

const flatText = (passage: Passage) =>
  passage.map((piece) => (typeof piece === 'string' ? piece : nameOf(piece))).join('\n')

const nameOf = ({ name, caption }: Exhibit) => `[${name}]${caption ? ` ${caption}` : ''}`
