#!/usr/bin/env node
import { CommanderError } from '@commander-js/extra-typings'
import { z } from 'zod'
import { describeIssues, messageOf, UserError, type UserErrorCode } from '#shared/errors'
import { withoutSecrets } from '../faults/without-secrets'
import { addAgentCommands } from './agent-commands'
import { addAnalysisCommands } from './analysis-commands'
import { addAppCommands } from './app-commands'
import { addAuditCommand } from './audit-command'
import { addBoardCommand } from './board-command'
import { addCareCommands } from './care-commands'
import { addDiffCommand } from './diff-command'
import { addDoctorCommand } from './doctor-command'
import { addExchangeCommands } from './exchange-commands'
import { addLibraryCommands } from './library-commands'
import { addOverlayCommands } from './overlay-commands'
import { addProbeCommand } from './probe-command'
import { createProgram } from './program'
import { addReportCommands } from './report-commands'
import { addReviewCommands } from './review-commands'
import { addRunCommands } from './run-commands'
import { printJson, warn } from './terminal'

const program = createProgram()
for (const addCommands of [
  addAppCommands,
  addLibraryCommands,
  addAuditCommand,
  addCareCommands,
  addRunCommands,
  addAgentCommands,
  addAnalysisCommands,
  addBoardCommand,
  addProbeCommand,
  addDiffCommand,
  addReviewCommands,
  addOverlayCommands,
  addReportCommands,
  addExchangeCommands,
  addDoctorCommand,
])
  addCommands(program)

// A reader such as `head` may leave before we have finished.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

function fail(code: UserErrorCode | 'internal', message: string): void {
  if (program.opts().json) printJson({ error: { code, message } })
  process.exitCode = code === 'usage' ? 2 : 1
}

program.parseAsync().catch((thrown: unknown) => {
  // Commander has printed its own message, or the help or version that was asked for.
  if (thrown instanceof CommanderError) {
    if (thrown.exitCode !== 0) fail('usage', thrown.message.replace(/^error: /, ''))
    return
  }
  const error = thrown instanceof z.ZodError ? new UserError('usage', describeIssues(thrown)) : thrown
  if (error instanceof UserError) {
    warn(error.message)
    return fail(error.code, error.message)
  }
  warn(withoutSecrets((error instanceof Error && error.stack) || messageOf(error)))
  warn('This is a fault in MemScope. "memscope doctor" prints what a report of it needs.')
  fail('internal', withoutSecrets(messageOf(error)))
})
