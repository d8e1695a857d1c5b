import { groupBy, unique } from '#shared/collections'
import { formatCount, plural } from '#shared/format'
import { isProbe } from '#shared/nouns/probe'
import { pickedBy } from '#shared/query/by-results'
import type { Estimate } from '../analysis/statistics/bootstrap'
import { isDemo } from '../library/is-demo'
import type { Table } from './report'
import { answers, type ReportedRun } from './reported-run'

/** Tables get copied without the page around them, so each one carries its own caveats. */
export const MARKS = {
  fewHistories: '†',
  incomplete: '◊',
  unofficial: '‡',
  overridden: '§',
  partial: '¶',
  probe: '‖',
} as const

/** Official figures hold no override, so a run that only its overrides complete is incomplete to them. */
export const isIncomplete = (run: ReportedRun): boolean =>
  answers(run)
    ? !run.summary.isComplete || !run.summary.overrides.without.isComplete
    : !run.summary.isFinished

const isPartial = ({ summary, results }: ReportedRun) => summary.total < results.index.dataset.questions

const markIf = (applies: boolean, mark: keyof typeof MARKS) => (applies ? MARKS[mark] : '')

/** A run's name above figures by the benchmark's own rule. */
export const markedName = (run: ReportedRun): string =>
  run.summary.name +
  markIf(isIncomplete(run), 'incomplete') +
  markIf(isPartial(run), 'partial') +
  markIf(isProbe(run.results.run), 'probe')

/** For figures that rest on a run's outcomes, which come from MemScope's reading and the researcher's overrides. */
export const outcomeMarks = ({ summary }: ReportedRun): string =>
  MARKS.unofficial + markIf(summary.overrides.count > 0, 'overridden')

export const outcomeName = (run: ReportedRun): string => markedName(run) + outcomeMarks(run)

/** For an interval, as in the app. */
export const intervalMark = ({ interval, warning }: Pick<Estimate, 'interval' | 'warning'>): string =>
  markIf(!!interval && !!warning, 'fewHistories')

/** The table, with a note on synthetic data and one for each mark in it. */
export function explained(
  table: Omit<Table, 'kind' | 'notes'>,
  runs: ReportedRun[],
  notes: string[] = [],
): Table {
  return {
    kind: 'table',
    ...table,
    notes: [...onSynthetic(runs), ...notes, ...explainMarks(JSON.stringify(table), runs)],
  }
}

function onSynthetic(runs: ReportedRun[]): string[] {
  const datasets = unique(
    runs
      .map(({ results }) => results.index.dataset)
      .filter(({ source }) => isDemo(source))
      .map(({ name }) => name),
  )
  return datasets.length
    ? [`Synthetic data (${datasets.join(', ')}): no figure on it is a score on a benchmark.`]
    : []
}

export const explainMarks = (printed: string, runs: ReportedRun[]): string[] =>
  Object.entries(legendOf(runs)).flatMap(([mark, meaning]) =>
    meaning && printed.includes(mark) ? `${mark} ${meaning}` : [],
  )

function legendOf(runs: ReportedRun[]): Record<string, string> {
  const about = (
    lead: string,
    test: (run: ReportedRun) => boolean,
    describe: (run: ReportedRun) => string,
  ) => {
    const details = [...groupBy(runs.filter(test), describe)].map(([detail, alike]) =>
      alike.length < runs.length
        ? `${alike.map(({ summary }) => summary.name).join(' and ')}, ${detail}`
        : detail,
    )
    return details.length ? `${lead}: ${details.join('; ')}.` : ''
  }
  const isTyped = runs.some(({ rows }) => rows.some(({ verdict }) => verdict?.scorer === 'typed-match'))
  return {
    [MARKS.fewHistories]: 'Few histories, so the interval tends to be too narrow.',
    [MARKS.incomplete]: about('Incomplete, and not comparable with other scores', isIncomplete, describeGaps),
    [MARKS.unofficial]: `Not an official score, but MemScope's careful reading${isTyped ? ', with a typed match of free text where no judge has spoken' : ''}.`,
    [MARKS.overridden]: about(
      "Holds the researcher's verdicts",
      ({ summary }) => summary.overrides.count > 0,
      ({ summary }) => plural(summary.overrides.count, 'override'),
    ),
    [MARKS.probe]:
      "A probe, whose questions were picked by another run's outcomes: none of its figures is a score.",
    [MARKS.partial]: about('On part of the dataset', isPartial, describePart),
  }
}

function describeGaps(run: ReportedRun): string {
  const { total, overrides, toDo } = run.summary
  const { failed, pending, 'judge-failed': unjudged } = overrides.without.counts
  if (!answers(run)) return `${formatCount(failed + toDo)} of ${formatCount(total)} not retrieved`
  return `${formatCount(failed + pending + unjudged)} of ${formatCount(total)} without a reply or a verdict`
}

const describePart = ({ summary, results, where }: ReportedRun) =>
  `${formatCount(summary.total)} of ${plural(results.index.dataset.questions, 'question')}${where && ` (${where})`}${pickedBy(results.run) ? ', picked by their results' : ''}`
