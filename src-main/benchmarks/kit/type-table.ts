import { groupBy, unique } from '#shared/collections'
import type { Metric } from '#shared/nouns/metric'
import type { Question } from '#shared/nouns/question'
import type { PaperColumn } from '../paper-table'
import { meanMetric } from './metrics'

/** A mean overall as `name`, then by type as `name/<type>`: the labelled types in order, then any others. */
export function meansByType(
  { name, group }: Pick<Metric, 'name' | 'group'>,
  typeLabels: Record<string, string>,
  rows: { question: Question; score: number }[],
): Metric[] {
  const byType = groupBy(rows, ({ question }) => question.facets.type)
  const labels = new Map(Object.entries(typeLabels))
  const column = (name: string, label: string, counted: typeof rows = []) =>
    meanMetric(
      { name, label, group },
      counted.map(({ score }) => score),
    )
  return [
    column(name, 'Overall', rows),
    ...unique([...labels.keys(), ...byType.keys()]).map((type) =>
      column(`${name}/${type}`, labels.get(type) ?? type, byType.get(type)),
    ),
  ]
}

/** The columns of the figures that `meansByType` gives under each of `names`: the types, then overall. */
export const typeColumns = (names: string[], typeLabels: Record<string, string>): PaperColumn[] => [
  ...Object.entries(typeLabels).map(([type, label]) => ({
    label,
    metrics: names.map((name) => `${name}/${type}`),
  })),
  { label: 'Overall', metrics: names },
]
