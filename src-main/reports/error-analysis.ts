import type { Figure } from '#shared/charts/spec'
import { groupBy, unique } from '#shared/collections'
import { commandLine } from '#shared/command-line'
import { UserError } from '#shared/errors'
import {
  DEFAULT_REPORT_MB,
  REPORT_FORMATS,
  REPORT_SECTIONS,
  type ReportOptions,
  type ReportSection,
  sectionsHeldBy,
} from '#shared/nouns/report'
import { PICKED_BY_RESULTS, picksByResults } from '#shared/query/by-results'
import { warningsOf } from '#shared/run-warnings'
import { diffCounts } from '../analysis/comparison/counts'
import { diffRuns } from '../analysis/comparison/diff'
import { allFigures } from '../analysis/figures/figures'
import { describeScope } from '../analysis/views/scope'
import type { View } from '../analysis/views/view'
import { readTags } from '../annotations/tags'
import { SYSTEM_SHELL } from '../installation/system-shell'
import type { Workspace } from '../storage/workspace'
import { casebookOf } from './cases/casebook'
import { provenanceOf } from './provenance'
import type { Block, Report } from './report'
import { answers, reportedRun } from './reported-run'
import { questionRows } from './rows'
import { furtherTables, paperTables } from './sections/benchmark-tables'
import { causeBlocks } from './sections/causes'
import { chartBlocks } from './sections/charts'
import { comparisonBlocks } from './sections/comparison'
import { reproductionSection } from './sections/reproduction'
import { reviewBlocks } from './sections/review'
import { summaryBlocks } from './sections/summary'

/** The report on the one or two runs of a view. */
export async function errorAnalysis(
  workspace: Workspace,
  view: View,
  options: ReportOptions,
): Promise<Report> {
  const chosen = chosenSections(options)
  const runs = await Promise.all(view.runs.map((results) => reportedRun(workspace, view, results)))
  const [a, b] = runs
  const { benchmark, dataset } = view.index
  const tags = tagsByQuestion(workspace, dataset.id)
  const diff = a && b && chosen.includes('comparison') && a.hide.throughout(await diffRuns(view))
  const blocksOf: Record<ReportSection, () => Block[]> = {
    summary: () => summaryBlocks(runs),
    comparison: () => (diff ? comparisonBlocks(diff, [a, b]) : []),
    tables: () => [...paperTables(benchmark, runs), ...furtherTables(benchmark, runs)],
    charts: () => (runs.some(answers) ? chartBlocks(chosenFigures(view, options), runs.filter(answers)) : []),
    causes: () => causeBlocks(runs),
    review: () => reviewBlocks(runs.filter(answers), tags),
    cases: () => [],
  }
  const sections = chosen.map((section) => ({ title: REPORT_SECTIONS[section], blocks: blocksOf[section]() }))
  const provenance = runs.map((run) => provenanceOf(run, commandOf(view, options)))
  return {
    kind: 'Error analysis',
    title: runs.map(({ summary }) => summary.name).join(' vs '),
    scope: describeScope(view),
    warnings: unique([
      ...(picksByResults(view.where) ? [PICKED_BY_RESULTS] : []),
      ...warningsOf(runs.map(({ summary }) => summary)),
      ...(b ? diffCounts(view).warnings : []),
    ]),
    sections: sections.filter(({ blocks }) => blocks.length),
    cases:
      chosen.includes('cases') && runs.some(answers)
        ? casebookOf(workspace, view, runs, tags, options.maxCases)
        : null,
    reproduction: reproductionSection(provenance),
    provenance,
    rows: () => runs.map((run) => questionRows(run, runs, tags)),
  }
}

function chosenSections({ format, sections }: ReportOptions): ReportSection[] {
  const held = sectionsHeldBy(format)
  const stranger = sections?.find((section) => !held.includes(section))
  if (!stranger) return held.filter((section) => sections?.includes(section) ?? true)
  const remedy = held.length
    ? `Choose from: ${held.join(', ')}.`
    : 'It holds rows, so leave the sections out.'
  throw new UserError('usage', `${REPORT_FORMATS[format].label} has no section "${stranger}". ${remedy}`)
}

function chosenFigures(view: View, { chart }: ReportOptions): Figure[] {
  const figures = allFigures(view)
  const chosen = figures.filter(({ name }) => chart === undefined || name === chart)
  if (chosen.length || chart === undefined) return chosen
  const names = figures.flatMap((figure) => (figure.chart ? figure.name : []))
  throw new UserError('usage', `There is no chart "${chart}". Choose from: ${names.join(', ')}.`)
}

const tagsByQuestion = (workspace: Workspace, datasetId: number): Map<string, string[]> =>
  new Map(
    [...groupBy(readTags(workspace, datasetId), ({ questionId }) => questionId)].map(([id, taggings]) => [
      id,
      taggings.map(({ tag }) => tag),
    ]),
  )

const commandOf = (
  { runs, where }: View,
  { format, sections, chart, maxMb, maxCases }: ReportOptions,
): string =>
  commandLine(
    SYSTEM_SHELL,
    'report',
    runs.map(({ run }) => run.name),
    [
      ['where', where.trim() || undefined],
      ['sections', sections && (sections.join() || 'none')],
      ['chart', chart],
      ['max-mb', maxMb !== DEFAULT_REPORT_MB && maxMb],
      ['max-cases', maxCases],
      ['out', `report.${format}`],
    ],
  )
