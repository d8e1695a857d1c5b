import { formatCount, plural } from '#shared/format'
import { describeModel } from '#shared/nouns/memory'
import { digestOf } from '../../analysis/digests/digest'
import { causeFactsOf } from '../../analysis/evidence/cause-facts'
import { listReadableRuns, type Result } from '../../analysis/results/results'
import { getDataset } from '../../library/datasets'
import { listRuns } from '../../records/run-store'
import { respond } from '../command'
import { collect, WHERE } from '../options/values'
import { breakdownOutput, diagnosisOutput } from '../output/breakdowns'
import { columns, paragraphs } from '../output/layout'
import { publicReview } from '../output/review'
import { describeSummary } from '../output/summary'
import type { Program } from '../program'
import { summarised } from '../summarised'

export function addResultsCommands(program: Program): void {
  program
    .command('runs')
    .description('list the runs')
    .action((_, command) =>
      respond(command, (workspace) => {
        const runs = listReadableRuns(workspace).map((run) => {
          const { name, datasetId, config, createdAt } = run
          return {
            name,
            dataset: getDataset(workspace, datasetId).name,
            model: describeModel(config),
            memory: config.memory,
            createdAt,
            ...digestOf(workspace, run).entry.standing,
          }
        })
        const hidden = listRuns(workspace).length - runs.length
        const lines = runs.map(({ name, dataset, model, memory, total, headline }) => [
          name,
          dataset,
          model,
          memory,
          formatCount(total),
          headline.text,
          headline.label,
        ])
        return {
          json: runs,
          text: () => columns([['run', 'dataset', 'model', 'memory', 'n', 'score', 'metric'], ...lines]),
          warnings: hidden
            ? [
                `${plural(hidden, 'run')} cannot be listed without an index. "memscope datasets" says which dataset to re-index.`,
              ]
            : [],
        }
      }),
    )

  program
    .command('results')
    .description("show a run's scores; with --json or --where, each question's result too")
    .argument('<run>')
    .option(...WHERE)
    .option('--all-metrics', "print the benchmark's whole table, as --json always does")
    .option('--by <facet>', 'accuracy by a facet; give it twice to cross two', collect)
    .option('--diagnose', 'add the weakest slices, answer letters, tokens sent, cost and latency')
    .action((run, { where, allMetrics, by, diagnose }, command) =>
      respond(command, async (workspace) => {
        const found = await summarised(workspace, run, where)
        const { view, summary, results, rows } = found
        const extras = [
          ...(by ? [breakdownOutput(view, by)] : []),
          ...(diagnose ? [diagnosisOutput(view, results)] : []),
        ]
        const listed = where
          ? rows.map(({ id, outcome, cause, prediction }) => [
              id,
              outcome,
              cause ?? '',
              prediction?.reply ?? prediction?.failure?.message ?? '',
            ])
          : []
        return {
          json: {
            ...summary,
            ...Object.fromEntries(extras.flatMap(({ json }) => Object.entries(json))),
            rows: rows.map((row) => ({
              ...publicRow(row),
              ...publicReview(row),
              causeFacts: causeFactsOf(workspace, results, row),
            })),
          },
          text: () =>
            paragraphs(
              columns(listed),
              describeSummary(found, { allMetrics }),
              ...extras.map(({ text }) => text),
            ),
          warnings: summary.warnings,
        }
      }),
    )
}

const publicRow = ({ id, outcome, score, cause, prediction, verdict, isStale }: Result) => ({
  id,
  outcome,
  reply: prediction?.reply ?? null,
  answer: prediction?.answer?.value ?? null,
  cause,
  score,
  scorer: verdict?.judge ?? verdict?.scorer ?? null,
  rationale: verdict?.rationale ?? null,
  reasoning: prediction?.reasoning ?? null,
  failure: prediction?.failure ?? null,
  coverage: prediction?.coverage ?? null,
  usage: prediction?.usage ?? null,
  latencyMs: prediction?.latencyMs ?? null,
  isStale,
})
