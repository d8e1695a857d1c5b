import { extname } from 'node:path'
import { UserError } from '#shared/errors'
import { viewOfRuns } from '../analysis/view'
import { REPORT_FORMATS, writeReport } from '../reports/write-report'
import { respond, WHERE } from './command'
import type { Program } from './program'
import { saved } from './saved'

export function addReportCommands(program: Program): void {
  program
    .command('report')
    .description('write an error analysis of one run, or of two side by side')
    .argument('<run>')
    .argument('[run-b]')
    .option(...WHERE)
    .requiredOption('--out <file>', `its extension sets the format: ${REPORT_FORMATS.join(', ')}`)
    .action((a, b, { where, out }, command) =>
      respond(command, async (workspace) => {
        const format = REPORT_FORMATS.find((known) => `.${known}` === extname(out).toLowerCase())
        if (!format)
          throw new UserError(
            'usage',
            `The name of a report must end in ${REPORT_FORMATS.map((known) => `.${known}`).join(' or ')}, and ${out} does not.`,
          )
        return saved(
          out,
          await writeReport(workspace, viewOfRuns(workspace, b === undefined ? [a] : [a, b], where), format),
        )
      }),
    )
}
