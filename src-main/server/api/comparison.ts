import { z } from 'zod'
import { facetCharts } from '../../analysis/comparison/facet-charts'
import { diffStatistics, metricRows } from '../../analysis/comparison/statistics'
import { selectView } from '../../analysis/views/view'
import { openIndex } from '../../library/dataset-index'
import { siblingsOf } from '../../library/siblings'
import { inDataset, procedure, router, view } from './trpc'

export const comparison = router({
  /** The tests and intervals of two attached runs. Their counts come with the summary, which need not wait for these. */
  statistics: procedure
    .input(view.extend({ by: z.array(z.string()).optional() }))
    .query(async ({ ctx, input }) => {
      const statistics = await diffStatistics(selectView(ctx.workspace, input), input.by)
      return { ...statistics, rows: metricRows(statistics), facetCharts: facetCharts(statistics.byFacet) }
    }),

  /** The datasets whose runs can be compared with this one's. */
  siblings: procedure.input(inDataset).query(({ ctx: { workspace }, input }) =>
    siblingsOf(workspace, openIndex(workspace, input.dataset)).map(({ dataset: { id, name }, length }) => ({
      id,
      name,
      length: length.label,
    })),
  ),
})
