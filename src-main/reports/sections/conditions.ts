import { groupBy, unique } from '#shared/collections'
import { mismatchesAmong } from '../../analysis/board/conditions'
import type { ReportedRun } from '../reported-run'

/** What keeps runs on one dataset from being compared, although a table sets them side by side. */
export function mismatchNotes(runs: ReportedRun[]): string[] {
  return [...groupBy(runs, ({ summary }) => summary.dataset)].flatMap(([dataset, own]) => {
    const differIn = (aspectOf: (run: ReportedRun) => unknown) => unique(own.map(aspectOf)).length > 1
    const aspects = [
      differIn(({ rows }) => JSON.stringify(rows.map(({ id }) => id))) && 'questions',
      differIn(({ summary }) => summary.settings.Judge) && 'judge',
      differIn(({ summary }) => summary.settings.Input) && 'input',
      ...mismatchesAmong(own.map(({ results }) => results)).map(({ name }) => name.toLowerCase()),
    ].filter(Boolean)
    return aspects.length ? `The runs on ${dataset} are not known to be alike in: ${aspects.join(', ')}.` : []
  })
}

/** For a table that names its runs alone. */
export const datasetNotes = (runs: ReportedRun[]): string[] =>
  unique(runs.map(({ summary }) => summary.dataset)).length > 1
    ? [
        `The histories differ: ${runs.map(({ summary }) => `${summary.name} is on ${summary.dataset}`).join(', ')}.`,
      ]
    : []

/** The two settings in which a run is likeliest to depart from the benchmark's paper. */
export const protocolNotes = (runs: ReportedRun[]): string[] =>
  (['Prompts', 'Judge'] as const).flatMap((name) => {
    const values = unique(runs.flatMap(({ summary }) => summary.settings[name] ?? []))
    return values.length ? `${name}: ${values.join('; ')}.` : []
  })
