#!/usr/bin/env node
import { CommanderError } from '@commander-js/extra-typings'
import { z } from 'zod'
import { describeIssues, messageOf, UserError, type UserErrorCode } from '#shared/errors'
import { addAgentCommands } from './agent-commands'
import { addAnalysisCommands } from './analysis-commands'
import { addAppCommands } from './app-commands'
import { addAuditCommand } from './audit-command'
import { addBoardCommand } from './board-command'
import { addCareCommands } from './care-commands'
import { addDiffCommand } from './diff-command'
import { addExchangeCommands } from './exchange-commands'
import { addLibraryCommands } from './library-commands'
import { addOverlayCommands } from './overlay-commands'
import { addProbeCommand } from './probe-command'
import { createProgram } from './program'
import { addReportCommands } from './report-commands'
import { addReviewCommands } from './review-commands'
import { addRunCommands } from './run-commands'
import { warn } from './terminal'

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
])
  addCommands(program)

// A reader such as `head` may leave before we have finished.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

function fail(code: UserErrorCode | 'internal', message: string): void {
  if (program.opts().json) process.stdout.write(`${JSON.stringify({ error: { code, message } })}\n`)
  process.exitCode = code === 'usage' ? 2 : 1
}

program.parseAsync().catch((thrown: unknown) => {
  // Commander has printed its own message, or the help or version that was asked for.
  if (thrown instanceof CommanderError) {
    if (thrown.exitCode !== 0) fail('usage', thrown.message.replace(/^error: /, ''))
    return
  }
  const error = thrown instanceof z.ZodError ? new UserError('usage', describeIssues(thrown)) : thrown
  const code = error instanceof UserError ? error.code : 'internal'
  warn(error instanceof Error && code === 'internal' ? (error.stack ?? error.message) : messageOf(error))
  fail(code, messageOf(error))
})
