import { groupBy, unique } from '#shared/collections'
import { formatCount, plural } from '#shared/format'
import { formatMetric } from '#shared/nouns/metric'
import type { BenchmarkTable, TableRow } from '../../analysis/scores/benchmark-table'
import { columns } from './layout'

const MAX_MAIN_ROWS = 24

/** The figures that some question counts towards: all of them, or the main groups. */
export function describeTable({ rows, headline }: BenchmarkTable, isWhole: boolean): string {
  const counted = rows.filter(({ official, careful }) => official?.count || careful?.count)
  const groups = [...groupBy(counted, ({ group }) => group).values()]
  const lines = (isWhole ? groups : mainGroups(groups, headline)).flatMap((group) =>
    group.map((row, at) => [
      at === 0 ? row.group : '',
      row.label,
      formatMetric(row.official?.value ?? null, row.unit),
      formatMetric(row.careful?.value ?? null, row.unit),
      describeCounts(row),
    ]),
  )
  const table = columns([['', '', 'official', 'careful', 'n'], ...lines])
  const hidden = counted.length - lines.length
  return hidden
    ? `${table}\nAnd ${plural(hidden, 'more figure')}, which "results --all-metrics" lists.`
    : table
}

/** The readings differ in n where the authors' rule counts a failure as wrong, or scores only some kinds of question. */
function describeCounts({ official, careful }: TableRow): string {
  const counts = [official, careful].flatMap((figure) => (figure?.count ? formatCount(figure.count) : []))
  return unique(counts).join(' and ')
}

/** The headline's group, and as many from the top as fit beside it. */
function mainGroups(groups: TableRow[][], headline: string | null): TableRow[][] {
  const main = groups.find((group) => group.some(({ name }) => name === headline)) ?? groups[0]
  let room = MAX_MAIN_ROWS - (main?.length ?? 0)
  return groups.filter((group) => {
    if (group === main) return true
    room -= group.length
    return room >= 0
  })
}
