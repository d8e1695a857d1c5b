import type { RowsSpec } from '#shared/charts/spec'
import { formatCount } from '#shared/format'
import { formatBarePValue, formatPoints } from '#shared/format-difference'
import type { FacetDiffs } from './slices'

/** A chart for each facet: the difference in each slice, with its interval. They share one scale. */
export function facetCharts({ facets }: FacetDiffs): RowsSpec[] {
  const ends = facets.flatMap(({ slices }) =>
    slices.flatMap(({ difference, interval }) => interval ?? difference),
  )
  const reach = Math.ceil(Math.max(0.01, ...ends.map(Math.abs)) * 10) / 10
  return facets.map(({ facet, slices }) => ({
    kind: 'dots',
    title: `Difference by ${facet}`,
    axis: { label: `B − A by ${facet}, in points`, unit: 'points', domain: [-reach, reach] },
    series: [{ label: 'B − A', hue: 'neutral' }],
    categories: slices.map(
      ({ label, difference, interval, warning, questions, clusters, adjustedPValue, opens }) => ({
        label: interval && warning ? `${label} †` : label,
        marks: [
          {
            value: difference,
            interval,
            text: formatPoints(difference),
            detail: `n ${formatCount(questions)}, Holm p ${formatBarePValue(adjustedPValue, clusters)}`,
            opens: opens.all,
          },
        ],
      }),
    ),
  }))
}
