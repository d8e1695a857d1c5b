/** One table as a benchmark's paper lays it out: a line for each system, and these columns. */
export interface PaperTable {
  title: string
  /** Figures are printed in percent, unless the paper keeps them between 0 and 1. */
  keepsFractions?: boolean
  decimals: number
  /** Where each system has several lines, their names. */
  measures?: string[]
  columns: PaperColumn[]
  /** What the headings leave unsaid. */
  note?: string
}

export interface PaperColumn {
  label: string
  /** A heading that neighbouring columns share. */
  group?: string
  /** By `Metric.name`: one for each measure, or just one. */
  metrics: string[]
}
