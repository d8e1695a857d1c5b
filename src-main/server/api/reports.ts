import { z } from 'zod'
import { RUN_TABLE_FORMATS, reportOptions } from '#shared/nouns/report'
import { selectView } from '../../analysis/views/view'
import { writeReport, writeRunTable } from '../../reports/write-report'
import { procedure, view } from './trpc'

/** Routes of `exports`. The page previews the very file that it saves. */
export const reportRoutes = {
  report: procedure
    .input(view.extend({ runs: z.array(z.int()).min(1).max(2), ...reportOptions.shape }))
    .mutation(({ ctx: { workspace }, input, signal }) =>
      writeReport(workspace, selectView(workspace, input), input, signal),
    ),

  table: procedure
    .input(
      z.object({
        runs: z.array(z.int()).min(1),
        where: z.string().optional(),
        format: z.enum(RUN_TABLE_FORMATS),
      }),
    )
    .mutation(({ ctx, input }) => writeRunTable(ctx.workspace, input)),
}
