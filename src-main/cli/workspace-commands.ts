import { addAgentCommands } from './agent-commands'
import { addAnalysisCommands } from './analysis-commands'
import { addAuditCommand } from './audit-command'
import { addBoardCommand } from './board-command'
import { addCareCommands } from './care-commands'
import { addDiffCommand } from './diff-command'
import { addDoctorCommand } from './doctor-command'
import { addExchangeCommands } from './exchange-commands'
import { addLibraryCommands } from './library-commands'
import { addOverlayCommands } from './overlay-commands'
import { addProbeCommand } from './probe-command'
import type { Program } from './program'
import { addReportCommands } from './report-commands'
import { addReviewCommands } from './review-commands'
import { addRunCommands } from './run-commands'

/** Every command but those that open the app, in the order of the help. */
export function addWorkspaceCommands(program: Program): void {
  for (const addCommands of [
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
}
