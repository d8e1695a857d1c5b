import { extname } from 'node:path'
import { InvalidArgumentError } from '@commander-js/extra-typings'
import { keysOf } from '#shared/collections'
import { UserError } from '#shared/errors'
import {
  DEFAULT_REPORT_MB,
  REPORT_FORMATS,
  REPORT_SECTIONS,
  type ReportSection,
  RUN_TABLE_FORMATS,
  reportOptions,
} from '#shared/nouns/report'
import { viewOfRuns } from '../../analysis/views/view'
import { writeReport, writeRunTable } from '../../reports/write-report'
import { respond } from '../command'
import { decimal, integer, WHERE } from '../options/values'
import { saved } from '../output/saved'
import type { Program } from '../program'

const FORMATS = keysOf(REPORT_FORMATS)
const SECTIONS = keysOf(REPORT_SECTIONS)

export function addReportCommands(program: Program): void {
  program
    .command('report')
    .description('write an error analysis of one run, or of two side by side')
    .argument('<run>')
    .argument('[run-b]')
    .option(...WHERE)
    .option('--sections <a,b>', `only some of: ${SECTIONS.join(', ')}`, sectionList)
    .option('--chart <name>', 'draw only this chart')
    .option(
      '--max-mb <size>',
      `leave out cases and media beyond this size (default: ${DEFAULT_REPORT_MB})`,
      decimal,
    )
    .option(
      '--max-cases <n>',
      'show at most so many cases of each kind: those reviewed, then others at random',
      integer,
    )
    .requiredOption('--out <file>', `its extension sets the format: ${FORMATS.join(', ')}`)
    .action((a, b, { where, out, ...chosen }, command) =>
      respond(command, async (workspace) => {
        const options = reportOptions.parse({ ...chosen, format: formatOf(out, FORMATS) })
        const view = viewOfRuns(workspace, b === undefined ? [a] : [a, b], where)
        return saved(out, await writeReport(workspace, view, options))
      }),
    )

  program
    .command('table')
    .description('write one table of any runs, across benchmarks, with intervals, n and cost')
    .argument('<runs...>')
    .option(...WHERE)
    .requiredOption('--out <file>', `its extension sets the format: ${RUN_TABLE_FORMATS.join(', ')}`)
    .action((runs, { where, out }, command) =>
      respond(command, async (workspace) =>
        saved(out, await writeRunTable(workspace, { runs, where, format: formatOf(out, RUN_TABLE_FORMATS) })),
      ),
    )
}

function formatOf<Format extends string>(file: string, formats: readonly Format[]): Format {
  const format = formats.find((known) => `.${known}` === extname(file).toLowerCase())
  if (format) return format
  const endings = formats.map((known) => `.${known}`).join(', ')
  throw new UserError('usage', `${file} has no known format. End its name in one of: ${endings}.`)
}

const sectionList = (list: string): ReportSection[] =>
  (list === 'none' ? [] : list.split(',')).map((name) => {
    const section = SECTIONS.find((known) => known === name.trim())
    if (section) return section
    throw new InvalidArgumentError(`Choose from: ${SECTIONS.join(', ')}.`)
  })
