import { z } from 'zod'
import { boardOf, boardView } from '../../analysis/board/board'
import { boardEstimates } from '../../analysis/board/entrants'
import { acrossLengths } from '../../analysis/board/lengths'
import { digestInTurns } from '../../analysis/digests/digest'
import { lengthsFigure } from '../../analysis/figures/lengths-figure'
import { inDataset, procedure, router } from './trpc'

const request = inDataset.extend({
  where: z.string().default(''),
  runs: z.array(z.int()).min(1).optional(),
  common: z.boolean().default(false),
})

const MISSED_SHOWN = 8

export const board = router({
  standings: procedure.input(request).query(async ({ ctx: { workspace }, input }) => {
    await digestInTurns(workspace)
    const { missedByAll, ...standings } = boardOf(workspace, boardView(workspace, input))
    const { where, questions } = missedByAll
    return {
      ...standings,
      missedByAll: { where, count: questions.length, first: questions.slice(0, MISSED_SHOWN) },
    }
  }),

  estimates: procedure
    .input(request)
    .query(({ ctx: { workspace }, input }) => boardEstimates(workspace, boardView(workspace, input))),

  lengths: procedure.input(request).query(async ({ ctx: { workspace }, input }) => {
    const view = boardView(workspace, input)
    const lengths = await acrossLengths(workspace, view)
    return lengths && { ...lengths, figure: lengthsFigure(view, lengths) }
  }),
})
