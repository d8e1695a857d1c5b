import { groupBy, unique } from './collections'
import { listAll } from './format'

/** The warnings of several runs, each said once, under the names of the runs that it is about. */
export function warningsOf(runs: { name: string; warnings: string[] }[]): string[] {
  const given = runs.flatMap(({ name, warnings }) => unique(warnings).map((warning) => ({ name, warning })))
  return [...groupBy(given, ({ warning }) => warning)].map(([warning, same]) => {
    if (runs.length === 1) return warning
    // A count in it is each run's own, and no total.
    return `${listAll(same.map(({ name }) => name))}${same.length > 1 ? ' (each)' : ''}: ${warning}`
  })
}
