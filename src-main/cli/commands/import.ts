import { formatCount, listSome, plural } from '#shared/format'
import { importRequest } from '#shared/nouns/imported-run'
import { warningsOf } from '#shared/run-warnings'
import { type PreparedImport, prepareImport } from '../../exchange/import-path'
import { describeLeftOut, type ImportReport } from '../../exchange/results/import-report'
import { openIndex } from '../../library/dataset-index'
import type { Workspace } from '../../storage/workspace'
import { type Output, oneOrMany, respond } from '../command'
import { paragraphs } from '../output/layout'
import { describeSummary } from '../output/summary'
import type { Program } from '../program'
import { summarised } from '../summarised'

export function addImportCommand(program: Program): void {
  program
    .command('import')
    .description('bring in predictions made elsewhere: result files, a table of ids and answers, or bundles')
    .argument('<dataset>')
    .argument('<path>', 'a file or a folder')
    .option('--name <run>', 'a new run, or for bundles one to merge into')
    .option('--model <name>', 'the model that answered, where the files do not say')
    .option('--where <query>', 'the subset that the run was on')
    .option('--only-answered', 'leave the questions that have no row out of the run')
    .option('--file-verdicts', "let the files' verdicts stand in for the benchmark's judge")
    .option('--no-file-verdicts', "keep the files' verdicts only for comparison, even a judge's")
    .option('--id-column <name>')
    .option('--answer-column <name>')
    .option('--dry-run', 'show how the rows match, and save nothing')
    .action((dataset, path, { dryRun, ...options }, command) =>
      respond(command, (workspace) => {
        const request = importRequest.parse({ path, ...options })
        const prepared = prepareImport(workspace, openIndex(workspace, dataset), request)
        if (dryRun) return previewOf(prepared)
        return prepared.kind === 'bundles'
          ? savedBundles(workspace, prepared)
          : savedResults(workspace, prepared)
      }),
    )
}

type Prepared<Kind> = Extract<PreparedImport, { kind: Kind }>

function previewOf({ kind, preview }: PreparedImport): Output {
  if (kind === 'bundles') {
    const { name, files, predictions, questions } = preview
    return {
      json: { isDryRun: true, ...preview },
      text: () =>
        `${name}: ${plural(files.length, 'bundle')} with ${plural(predictions, 'prediction')} on ${plural(questions, 'question')}`,
    }
  }
  const { runs, notes } = preview
  return {
    json: oneOrMany(runs.map((report) => ({ isDryRun: true, ...report }))),
    text: () => runs.map((report) => `${report.name}\n${describeMatch(report)}`).join('\n\n'),
    warnings: [...runs.flatMap((report) => [...describeLeftOut(report), ...report.caveats]), ...notes],
  }
}

async function savedBundles(workspace: Workspace, { save }: Prepared<'bundles'>): Promise<Output> {
  const { runId, notes, ...imported } = save()
  const run = await summarised(workspace, runId)
  return {
    json: { ...run.summary, imported },
    text: () => describeSummary(run),
    warnings: [...run.summary.warnings, ...notes],
    isFailure: !run.summary.isFinished,
  }
}

async function savedResults(workspace: Workspace, { save, preview }: Prepared<'results'>): Promise<Output> {
  save()
  const runs = await Promise.all(
    preview.runs.map(async (report) => ({ ...(await summarised(workspace, report.name)), report })),
  )
  const summaries = runs.map(({ summary, report }) => ({
    ...summary,
    // The first three are what a bundle's import gives.
    imported: { added: report.matched, duplicates: report.duplicate.length, gaps: report.missing, ...report },
  }))
  return {
    json: oneOrMany(summaries),
    text: () => paragraphs(...runs.map((run) => `${describeSummary(run)}\n${describeMatch(run.report)}`)),
    warnings: [...preview.runs.flatMap(describeLeftOut), ...warningsOf(summaries), ...preview.notes],
    isFailure: summaries.some(({ isFinished }) => !isFinished),
  }
}

const UNMATCHED = ['missing', 'duplicate', 'unknown', 'different', 'unreadable'] as const

function describeMatch(report: ImportReport): string {
  const { format, files, matched, questions, missing } = report
  const others = UNMATCHED.map((kind) => `${formatCount(report[kind].length)} ${kind}`)
  return [
    `Read as ${format}: ${listSome(files)}`,
    `${formatCount(matched)} of ${plural(questions, 'question')} matched; ${others.join(', ')}`,
    ...(missing.length ? [`Missing: ${listSome(missing, 10)}`] : []),
  ].join('\n')
}
