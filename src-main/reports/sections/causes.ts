import { keysOf } from '#shared/collections'
import { formatCount, formatPercent } from '#shared/format'
import { describeRecall } from '#shared/nouns/cause-figures'
import { PROBES } from '#shared/nouns/probe'
import { describeFinding } from '#shared/nouns/probe-finding'
import { RETRIEVAL_MEASURES } from '#shared/nouns/retrieval'
import { CAUSES } from '#shared/nouns/verdict'
import { explained, markedName, outcomeName } from '../marks'
import { type Block, columnsOf, type Table, text } from '../report'
import { answers, type ReportedRun } from '../reported-run'

export const causeBlocks = (runs: ReportedRun[]): Block[] => [
  ...(runs.some(({ summary }) => summary.knownCauses.misses) ? [causesTable(runs.filter(answers))] : []),
  ...runs.flatMap(({ summary: { name, evidenceRecall } }) =>
    evidenceRecall.questions ? text(`Evidence recall of ${name} is ${describeRecall(evidenceRecall)}.`) : [],
  ),
  ...(runs.some(({ summary }) => summary.retrieval) ? [retrievalTable(runs)] : []),
  ...runs.flatMap(probeFindings),
]

const probeFindings = ({ summary }: ReportedRun): Block[] =>
  summary.probes.map((finding) =>
    text(
      `Probe of ${summary.name}, ${PROBES[finding.probe].title.toLowerCase()}:`,
      describeFinding(finding).join(' ') || 'nothing is scored yet.',
      ...finding.warnings,
    ),
  )

function causesTable(runs: ReportedRun[]): Table {
  const summaries = runs.map(({ summary }) => summary)
  const causes = keysOf(CAUSES).filter((cause) => summaries.some(({ causes }) => causes[cause]))
  const table = {
    title: 'Misses by cause',
    columns: columnsOf(['Cause', 'Meaning'], runs.map(outcomeName)),
    rows: causes.map((cause) => [
      cause,
      CAUSES[cause],
      ...summaries.map(({ causes, knownCauses }) => shareOf(causes[cause] ?? 0, knownCauses.misses)),
    ]),
    footer: [
      ['Misses', '', ...summaries.map(({ knownCauses }) => formatCount(knownCauses.misses))],
      ['With a known cause', '', ...summaries.map(({ knownCauses }) => formatCount(knownCauses.known))],
    ],
  }
  return explained(table, runs, [
    'A miss gets the first cause that applies, in this order. Causes come from stored facts, with no model call.',
  ])
}

function retrievalTable(runs: ReportedRun[]): Table {
  const rows = runs.flatMap((run) => {
    if (!run.summary.retrieval) return []
    const { unit, questions, at } = run.summary.retrieval
    return at.map((measures) => [
      markedName(run),
      unit,
      String(measures.k),
      ...keysOf(RETRIEVAL_MEASURES).map((name) => formatPercent(measures[name])),
      formatCount(questions),
    ])
  })
  const columns = columnsOf(['Run', 'By'], ['k', ...Object.values(RETRIEVAL_MEASURES), 'n'])
  return explained({ title: 'Retrieval of the evidence', columns, rows }, runs, [
    "MemScope's measures, over answerable questions with known evidence. What was retrieved was not always sent.",
  ])
}

const shareOf = (count: number, total: number) =>
  count ? `${formatCount(count)} (${formatPercent(count / total)})` : '0'
