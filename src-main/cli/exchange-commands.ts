import { Option } from '@commander-js/extra-typings'
import { loadResults } from '../analysis/results'
import { EXPORT_FORMATS, exportRun } from '../exchange/export-run'
import { importBundles } from '../exchange/import-bundles'
import { existingPath } from '../files/typed-path'
import { openIndex } from '../library/dataset-index'
import { externalScores, saveExternalScores } from '../runs/external-scores'
import { getRun } from '../runs/run-store'
import { summaryOf } from './analysis-commands'
import { respond } from './command'
import { describeSummary } from './describe'
import { assignments } from './launch-options'
import type { Program } from './program'
import { saved } from './saved'

export function addExchangeCommands(program: Program): void {
  program
    .command('export')
    .description('write a run for another workspace (bundle) or a leaderboard (submission)')
    .argument('<run>')
    .addOption(new Option('--format <format>').choices(EXPORT_FORMATS).makeOptionMandatory())
    .requiredOption('--out <file>')
    .action((run, { format, out }, command) =>
      respond(command, (workspace) => saved(out, exportRun(workspace, loadResults(workspace, run), format))),
    )

  program
    .command('import')
    .description('bring in a bundle, or merge a folder of shards into one run')
    .argument('<dataset>')
    .argument('<path>')
    .option('--name <run>', 'a new run, or one to merge into')
    .action((dataset, path, { name }, command) =>
      respond(command, (workspace) => {
        const { runId, notes, ...imported } = importBundles(
          workspace,
          openIndex(workspace, dataset),
          existingPath(path),
          name,
        )
        const { summary } = summaryOf(workspace, runId)
        return {
          json: { ...summary, imported },
          text: () => describeSummary(summary),
          warnings: [...summary.warnings, ...notes],
          isFailure: !summary.isFinished,
        }
      }),
    )

  program
    .command('record')
    .description('keep scores from elsewhere with a run, labelled as external')
    .argument('<run>')
    .argument('<name=value...>', 'as in Overall=39.6')
    .option('--source <text>', 'where they come from', 'the leaderboard')
    .action((run, scores, { source }, command) =>
      respond(command, (workspace) => {
        const values = Object.fromEntries(
          assignments('A score', scores).map(([name, value]) => [
            name,
            value.trim() ? Number(value) : Number.NaN,
          ]),
        )
        saveExternalScores(workspace, getRun(workspace, run).id, externalScores.parse({ source, values }))
        const { summary } = summaryOf(workspace, run)
        return { json: summary, text: () => describeSummary(summary), warnings: summary.warnings }
      }),
    )
}
