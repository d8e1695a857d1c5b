import { commandLine } from '#shared/command-line'
import { isImported } from '#shared/nouns/imported-run'
import { loadResults, type RunResults } from '../../analysis/results/results'
import type { RunSummary } from '../../analysis/summary/summary'
import { SYSTEM_SHELL } from '../../installation/system-shell'
import type { Workspace } from '../../storage/workspace'

export const hintsToGoOn = (workspace: Workspace, summaries: RunSummary[]): string[] =>
  summaries
    .filter(({ isFinished }) => !isFinished)
    .map(({ name, pauseReason }) => {
      const hint = hintToGoOn(loadResults(workspace, name))
      return pauseReason ? `Paused: ${pauseReason}\n${hint}` : hint
    })

/** An imported run has no model to ask, so it can only be judged further. */
function hintToGoOn({ run, rows }: RunResults): string {
  const typed = (command: string) => commandLine(SYSTEM_SHELL, command, [run.name])
  if (!isImported(run.config)) return `To go on: ${typed('resume')}`
  const lacksVerdicts = rows.some(
    ({ outcome, prediction }) => outcome === 'judge-failed' || (outcome === 'pending' && prediction),
  )
  return lacksVerdicts
    ? `To go on, give the same command again: ${typed('judge')}`
    : `"${run.name}" was imported without some of its replies. Complete its file, and import it again.`
}
