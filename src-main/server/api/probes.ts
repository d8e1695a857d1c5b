import { UserError } from '#shared/errors'
import { probeRequest } from '#shared/nouns/probe-request'
import { countsOf } from '../../probes/choose'
import { planProbes, surveyProbes } from '../../probes/plan-probes'
import { estimatePlans } from '../../runs/estimate'
import { inBackground } from './runs'
import { procedure, router } from './trpc'

export const probes = router({
  /** What each probe would ask, or why it cannot apply. It is asked while the form is filled in, so a refusal is an answer. */
  offers: procedure.input(probeRequest).query(({ ctx, input }) => {
    try {
      const { offers, notices } = surveyProbes(ctx.workspace, input)
      return { offers: offers.map(countsOf), notices, refusal: null }
    } catch (error) {
      if (error instanceof UserError) return { offers: [], notices: [], refusal: error.message }
      throw error
    }
  }),

  estimate: procedure
    .input(probeRequest)
    .query(({ ctx: { workspace }, input, signal }) =>
      estimatePlans(workspace, planProbes(workspace, surveyProbes(workspace, input), input), signal),
    ),

  launch: procedure.input(probeRequest).mutation(async ({ ctx: { workspace, runner }, input }) => {
    const plans = planProbes(workspace, surveyProbes(workspace, input), input)
    return inBackground(await runner.launch(...plans))
  }),
})
