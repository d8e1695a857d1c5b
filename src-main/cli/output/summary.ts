import { formatCount, formatInterval, formatPercent, plural } from '#shared/format'
import { describeKnownCauses, describeRecall } from '#shared/nouns/cause-figures'
import { formatMetric } from '#shared/nouns/metric'
import type { Estimate } from '../../analysis/statistics/bootstrap'
import { describeRepeats } from '../../analysis/summary/repeats'
import { describeSpending } from '../../calls/ledger'
import { describeExternalScores } from '../../records/external-scores'
import type { Summarised } from '../summarised'
import { describeTable } from './benchmark-table'
import { columns, paragraphs } from './layout'
import { describeProbes } from './probes'
import { describeRetrieval } from './retrieval'
import { reviewFacts } from './review'

const nonZero = (counts: Record<string, number>) =>
  Object.entries(counts)
    .flatMap(([name, count]) => (count ? [`${formatCount(count)} ${name}`] : []))
    .join(', ')

export function describeSummary(run: Summarised, { allMetrics = false } = {}): string {
  const { summary } = run
  const { name, dataset, headline, counts, scored, accuracy, interval, usage, repeats, table } = summary
  const { accuracy: ofAccuracy, headline: ofScore } = summary.estimates
  const facts = [
    ['Questions', describePart(run)],
    headline.basis === 'official' && ofScore && ['Score, clustered', describeResampling(ofScore)],
    ['Outcomes', nonZero(counts)],
    interval && [
      'Accuracy',
      `${formatPercent(accuracy)} of ${formatCount(scored)} scored (Wilson's 95% interval ${formatInterval(interval)}, taking questions as independent)`,
    ],
    ofAccuracy &&
      ofAccuracy.clusters < ofAccuracy.questions && ['Accuracy, clustered', describeResampling(ofAccuracy)],
    summary.knownCauses.misses > 0 && [
      'Causes',
      `${nonZero(summary.causes)}; ${describeKnownCauses(summary.knownCauses)}`,
    ],
    summary.evidenceRecall.questions > 0 && ['Evidence recall', describeRecall(summary.evidenceRecall)],
    usage.calls > 0 && ['Usage', `${describeSpending(usage)}, over the whole run`],
    repeats && ['Repeats', describeRepeats(repeats)],
    ...summary.judges.map((judges) => [
      'Judges',
      `${judges.earlier} and ${judges.latest} agree on ${formatPercent(judges.agreement)} of ${judges.paired}, κ ${formatMetric(judges.kappa, 'number')}`,
    ]),
    ...reviewFacts(summary),
    summary.external && ['External', describeExternalScores(summary.external)],
    ...summary.failures.map(({ message, count }) => ['Failed', `${count} × ${message}`]),
  ].filter((fact): fact is string[] => Array.isArray(fact) && fact[1] !== '')
  return paragraphs(
    `${name} on ${dataset}: ${headline.text} (${headline.label})`,
    columns(facts, 400),
    summary.retrieval && describeRetrieval(summary.retrieval),
    describeProbes(summary.probes),
    scored > 0 && table.rows.length > 0 && describeTable(table, allMetrics),
    table.differing.length > 0 &&
      `The two readings differ on ${plural(table.differing.length, 'question')}: --where run.readings:differ`,
  )
}

/** Empty for figures of the whole dataset, which is what a reader takes a bare score for. */
function describePart({ summary: { total }, results, view }: Summarised): string {
  const { questions } = results.index.dataset
  const where = view.where.trim()
  if (total === questions) return ''
  return `${formatCount(total)} of the dataset's ${formatCount(questions)}${where && `: those of the run that match ${where}`}`
}

const describeResampling = ({ interval, clusters, warning }: Estimate): string =>
  [
    interval && `95% interval ${formatInterval(interval)}, resampling ${formatCount(clusters)} histories.`,
    warning,
  ]
    .filter(Boolean)
    .join(' ')
