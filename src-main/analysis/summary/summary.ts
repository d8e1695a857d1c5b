import { groupBy, keysOf } from '#shared/collections'
import type { EvidenceRecall, KnownCauses } from '#shared/nouns/cause-figures'
import type { ProbeFinding } from '#shared/nouns/probe-finding'
import type { RetrievalScores } from '#shared/nouns/retrieval'
import { CAUSES, type Cause } from '#shared/nouns/verdict'
import type { Spending } from '../../calls/ledger'
import { type ExternalScores, readExternalScores } from '../../records/external-scores'
import type { Workspace } from '../../storage/workspace'
import { warningsAboutCommon } from '../digests/every-run'
import { evidenceRecall } from '../evidence/evidence-recall'
import { retrievalScores } from '../evidence/retrieval'
import { probeFindings } from '../probes/findings'
import { knownCauses } from '../results/causes'
import type { RunResults } from '../results/results'
import { type BenchmarkTable, benchmarkTable, officialMetrics } from '../scores/benchmark-table'
import { usageOf } from '../scores/cost'
import { compareJudges, type JudgeComparison } from '../scores/judges'
import { describeSettings } from '../scores/settings'
import { type Standing, standingOf } from '../scores/standing'
import { resultsIn, type View } from '../views/view'
import { memoryWarnings } from './memory-warnings'
import { type OverlaySummary, summariseOverlay } from './overlay-summary'
import { type Repeats, repeatsOf } from './repeats'
import { type ReviewSummary, summariseReview } from './review-summary'
import { warningsAbout } from './warnings'

/** A run's figures on the questions of a view. Screens, commands and reports all show this one. */
export interface RunSummary extends Standing {
  name: string
  dataset: string
  benchmark: string
  /** By the benchmark's official rule, under upstream's names and on its scales. */
  metrics: Record<string, number | null>
  table: BenchmarkTable
  causes: Partial<Record<Cause, number>>
  knownCauses: KnownCauses
  evidenceRecall: EvidenceRecall
  probes: ProbeFinding[]
  retrieval: RetrievalScores | null
  /** Distinct reasons for `failed`, commonest first. */
  failures: { message: string; count: number }[]
  /** Of the whole run, whatever the view. */
  usage: Spending
  settings: Record<string, string>
  /** Each earlier judge against the latest. */
  judges: JudgeComparison[]
  review: ReviewSummary
  overlay: OverlaySummary | null
  repeats: Repeats | null
  /** Scores of the whole run that were computed elsewhere, such as by a leaderboard. */
  external: ExternalScores | null
  pauseReason: string | null
  /** What a reader of these figures must know. */
  warnings: string[]
}

const MAX_FAILURE_MESSAGES = 5

export function summarise(workspace: Workspace, view: View, results: RunResults): RunSummary {
  const { run, index } = results
  const rows = resultsIn(view, results)
  const standing = standingOf(results, rows)
  const table = benchmarkTable(results, rows)
  const byCause = groupBy(rows, ({ cause }) => cause)
  const latest = run.judgings.at(-1)
  const comparisons = latest
    ? run.judgings.slice(0, -1).map((earlier) => compareJudges(rows, earlier, latest))
    : []
  return {
    name: run.name,
    dataset: index.dataset.name,
    benchmark: index.benchmark.id,
    ...standing,
    metrics: officialMetrics(table),
    table,
    causes: Object.fromEntries(
      keysOf(CAUSES).flatMap((cause) => (byCause.has(cause) ? [[cause, byCause.get(cause)?.length]] : [])),
    ),
    knownCauses: knownCauses(rows),
    evidenceRecall: evidenceRecall(results, rows),
    probes: probeFindings(workspace, results, rows),
    retrieval: retrievalScores(results, rows),
    failures: [
      ...groupBy(
        rows.flatMap(({ prediction }) => prediction?.failure?.message ?? []),
        (message) => message,
      ),
    ]
      .map(([message, same]) => ({ message, count: same.length }))
      .sort((a, b) => b.count - a.count)
      .slice(0, MAX_FAILURE_MESSAGES),
    usage: usageOf(workspace, run),
    settings: describeSettings(run),
    judges: comparisons.filter(({ paired }) => paired),
    review: summariseReview(results, rows),
    overlay: summariseOverlay(results, rows),
    repeats: repeatsOf(workspace, run),
    external: readExternalScores(workspace, run.id),
    pauseReason: run.pauseReason,
    warnings: [
      ...warningsAboutCommon(workspace, view.index, view.where),
      ...warningsAbout(view, results, rows, standing),
      ...memoryWarnings(workspace, results, rows),
    ],
  }
}
