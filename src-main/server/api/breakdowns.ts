import { z } from 'zod'
import { keysOf } from '#shared/collections'
import { dividingFacets } from '../../analysis/breakdowns/facets'
import { replyCosts } from '../../analysis/breakdowns/replies'
import { facetFigure, heatMapFigures } from '../../analysis/figures/facet-figures'
import { FIGURES, scoped } from '../../analysis/figures/figures'
import { runEstimates } from '../../analysis/scores/run-estimates'
import { resultsIn, selectView } from '../../analysis/views/view'
import { procedure, router, view } from './trpc'

/** What the summary asks for only when it is about to show it. Lists have an item for each attached run. */
export const breakdowns = router({
  estimates: procedure.input(view).query(({ ctx, input }) => {
    const selected = selectView(ctx.workspace, input)
    return Promise.all(selected.runs.map((results) => runEstimates(results, resultsIn(selected, results))))
  }),

  figures: procedure.input(view.extend({ topic: z.enum(keysOf(FIGURES)) })).query(({ ctx, input }) => {
    const selected = selectView(ctx.workspace, input)
    return scoped(selected, FIGURES[input.topic](selected))
  }),

  facets: procedure.input(view).query(({ ctx, input }) => dividingFacets(selectView(ctx.workspace, input))),

  byFacet: procedure
    .input(view.extend({ by: z.string(), across: z.string().optional() }))
    .query(({ ctx, input }) => {
      const selected = selectView(ctx.workspace, input)
      const figures = input.across
        ? heatMapFigures(selected, input.by, input.across)
        : [facetFigure(selected, input.by)]
      return scoped(selected, figures)
    }),

  replyCosts: procedure.input(view).query(({ ctx, input }) => {
    const selected = selectView(ctx.workspace, input)
    return selected.runs.map((results) => replyCosts(selected, results))
  }),
})
