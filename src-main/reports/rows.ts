import { overlaidOutcome } from '../analysis/results/decision'
import { pairingOf } from '../analysis/results/pairing'
import { asScored } from '../analysis/results/rescored'
import { type Result, scoredResult } from '../analysis/results/results'
import { readBothWays } from '../analysis/scores/readings'
import { RUN_NUMBERS } from '../analysis/views/run-facets'
import { isIncomplete } from './marks'
import type { Row } from './report'
import { answers, type ReportedRun } from './reported-run'
import { countOf, metricOf } from './sections/scores'

/** A row for each question of a run. `runs` are all those of the report, and `tags` those on each question. */
export function questionRows(run: ReportedRun, runs: ReportedRun[], tags: Map<string, string[]>): Row[] {
  const { results, rows, summary, hide } = run
  const [a, b] = runs.map(({ results }) => results)
  const written = (text: string | null | undefined) => (text == null ? null : hide.ownFolders(text))
  return rows.map((result) => {
    const { id, prediction, verdict, overlay } = result
    const question = results.index.find(id)?.question
    return {
      run: summary.name,
      id,
      history: question?.historyId ?? null,
      facets: question?.facets ?? {},
      question: question?.text ?? null,
      options: question?.options?.map(({ letter, text }) => `${letter}. ${text}`) ?? null,
      gold: question?.gold?.answer ?? null,
      reply: answers(run) ? written(prediction?.reply) : null,
      answer: written(prediction?.answer?.value),
      outcome: result.outcome,
      score: result.score,
      official: officialScores(run, result),
      ...(b && { pairing: pairingOf(scoredResult(a, id), scoredResult(b, id)) }),
      cause: result.cause,
      coverage: prediction?.coverage ?? null,
      recall: RUN_NUMBERS.recall(result, results) ?? null,
      scorer: verdict && hide.everyPath(verdict.judge ?? verdict.scorer),
      rationale: written(verdict?.rationale),
      scorerOutcome: result.scorerOutcome,
      override: result.override?.state ?? null,
      overlayOutcome: overlay && overlaidOutcome(overlay),
      errorTags: result.errorTags,
      tags: tags.get(id) ?? [],
      note: written(result.note),
      failure: prediction?.failure ? hide.everyPath(prediction.failure.message) : null,
      inputTokens: prediction?.usage?.inputTokens ?? null,
      outputTokens: prediction?.usage?.outputTokens ?? null,
      latencyMs: prediction?.latencyMs ?? null,
      isStale: result.isStale,
      ...identityOf(run),
    }
  })
}

/** From 0 to 1, by the benchmark's own rule. */
function officialScores({ results }: ReportedRun, result: Result): Record<string, number | null> {
  const readings = readBothWays(results, asScored(result))
  const textScores = Object.entries(results.index.benchmark.scoring.textScores ?? {})
  return {
    score: readings?.official?.score ?? null,
    ...Object.fromEntries(
      textScores.map(([name, scoreOf]) => [name, readings && scoreOf(readings.answered)]),
    ),
  }
}

/** A run's line of the table of scores, unrounded. */
export function runRow(run: ReportedRun): Row {
  const { summary, estimates } = run
  const [low = null, high = null] = estimates.headline?.interval ?? []
  return {
    run: summary.name,
    benchmark: summary.benchmark,
    metric: metricOf(run),
    basis: summary.headline.basis,
    score: summary.headline.value,
    low,
    high,
    n: countOf(run),
    histories: estimates.headline?.clusters ?? null,
    total: summary.total,
    counts: summary.counts,
    accuracy: summary.accuracy,
    recall: summary.retrieval?.at.at(-1)?.recall ?? null,
    overrides: summary.overrides.count,
    costUsd: run.costUsd,
    ...identityOf(run),
  }
}

/** On every row, so that rows can be filtered and pooled without losing where they came from. */
const identityOf = (run: ReportedRun): Row => ({
  isRunComplete: !isIncomplete(run),
  dataset: run.summary.dataset,
  fingerprint: run.results.run.fingerprint,
  where: run.where,
  model: run.summary.settings.Model ?? null,
  memory: run.summary.settings.Memory ?? null,
  judge: run.summary.settings.Judge ?? null,
  version: run.results.run.appVersion,
})
