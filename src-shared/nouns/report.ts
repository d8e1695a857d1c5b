import { z } from 'zod'
import { keysOf } from '../collections'

/** In the order in which they are printed. What reproduces a report is no section: it cannot be left out. */
export const REPORT_SECTIONS = {
  summary: 'Summary',
  comparison: 'Comparison',
  tables: "The benchmark's tables",
  charts: 'Charts',
  causes: 'Causes',
  review: 'Tags and review',
  cases: 'Cases',
} as const
export type ReportSection = keyof typeof REPORT_SECTIONS

interface FormatTraits {
  label: string
  /** Those that it can hold. */
  sections: ReportSection[]
}

/** By file extension. */
export const REPORT_FORMATS = {
  html: { label: 'HTML', sections: keysOf(REPORT_SECTIONS) },
  md: { label: 'Markdown', sections: ['summary', 'comparison', 'tables', 'causes', 'review', 'cases'] },
  tex: { label: 'LaTeX', sections: ['summary', 'comparison', 'tables', 'causes', 'review'] },
  csv: { label: 'CSV', sections: [] },
  jsonl: { label: 'JSONL', sections: [] },
  svg: { label: 'SVG', sections: ['charts'] },
} satisfies Record<string, FormatTraits>
export type ReportFormat = keyof typeof REPORT_FORMATS

export const sectionsHeldBy = (format: ReportFormat): ReportSection[] => REPORT_FORMATS[format].sections

export const DEFAULT_REPORT_MB = 20

export const reportOptions = z.object({
  format: z.enum(keysOf(REPORT_FORMATS)).default('html'),
  /** All that the format holds, unless given. */
  sections: z.array(z.enum(keysOf(REPORT_SECTIONS))).optional(),
  /** The one chart to draw, by name. */
  chart: z.string().optional(),
  /** Cases and their media are left out as needed to stay within it. One string cannot hold much more than 500. */
  maxMb: z.number().positive().max(400).default(DEFAULT_REPORT_MB),
  /** For each cause, or each way in which two runs differ. */
  maxCases: z.int().positive().optional(),
})
export type ReportOptions = z.output<typeof reportOptions>

/** Of one table of any number of runs. */
export const RUN_TABLE_FORMATS = ['html', 'md', 'tex', 'csv', 'jsonl'] as const satisfies ReportFormat[]
export type RunTableFormat = (typeof RUN_TABLE_FORMATS)[number]
