import type { ChartSpec } from '#shared/charts/spec'
import type { Casebook } from './cases/casebook'
import type { Provenance } from './provenance'

/** Every figure and sentence of a report. The formats only lay it out, so they cannot disagree. */
export interface Report {
  kind: 'Error analysis' | 'Table of runs'
  title: string
  /** Which questions it is about. */
  scope: string
  /** What a reader must know before quoting a figure. */
  warnings: string[]
  sections: Section[]
  /** Null unless cases were asked for. */
  cases: Casebook | null
  /** `provenance` for people to read. */
  reproduction: Section
  provenance: Provenance[]
  /** For the formats that hold data instead of sections: the rows of each run. */
  rows(): Row[][]
}

export interface Section {
  title: string
  blocks: Block[]
}

/** All text is plain. Each format escapes it in its own way. */
export type Block =
  { kind: 'text'; text: string } | { kind: 'listing'; title: string; text: string } | Table | Chart

interface Chart {
  kind: 'chart'
  /** Stable, and fit for a file's name. */
  name: string
  title: string
  caption: string
  spec: ChartSpec
}

export interface Table {
  kind: 'table'
  title: string
  columns: Column[]
  /** Each starts with its name. */
  rows: string[][]
  /** Rows under a rule: totals and denominators. */
  footer?: string[][]
  notes: string[]
}

export interface Column {
  label: string
  /** A heading that neighbouring columns share. */
  group?: string
  /** Words, which are set to the left, and not figures. */
  isText?: boolean
}

export type Row = Record<string, string | number | boolean | object | null>

export const text = (...sentences: (string | false | null | undefined)[]): Block => ({
  kind: 'text',
  text: sentences.filter(Boolean).join(' '),
})

export const columnsOf = (words: string[], figures: string[] = []): Column[] => [
  ...words.map((label) => ({ label, isText: true })),
  ...figures.map((label) => ({ label })),
]

/** Neighbouring columns under one heading. `group` is undefined for those that have none. */
export function spansOf(columns: Column[]): { group: string | undefined; from: number; width: number }[] {
  const starts = [...columns.keys()].filter((at) => at === 0 || columns[at]?.group !== columns[at - 1]?.group)
  return starts.map((from, at) => ({
    group: columns[from]?.group,
    from,
    width: (starts[at + 1] ?? columns.length) - from,
  }))
}
