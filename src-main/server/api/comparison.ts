import { z } from 'zod'
import { diffStatistics, metricRows } from '../../analysis/comparison/statistics'
import { selectView } from '../../analysis/view'
import { procedure, router, view } from './trpc'

export const comparison = router({
  /** The tests and intervals of two attached runs. Their counts come with the summary, which need not wait for these. */
  statistics: procedure
    .input(view.extend({ by: z.array(z.string()).optional() }))
    .query(async ({ ctx, input }) => {
      const statistics = await diffStatistics(selectView(ctx.workspace, input), input.by)
      return { ...statistics, rows: metricRows(statistics) }
    }),
})
