import { z } from 'zod'
import { modelSpec } from '#shared/nouns/model'
import { launchRequest, pace } from '#shared/nouns/run'
import { diffCounts } from '../../analysis/comparison/counts'
import { digestInTurns, digestOf } from '../../analysis/digests/digest'
import { listReadableRuns } from '../../analysis/results/results'
import { summarise } from '../../analysis/summary/summary'
import { selectView } from '../../analysis/views/view'
import { planLaunch } from '../../runs/plan'
import type { Started } from '../../runs/runner'
import { inRun, procedure, router, view } from './trpc'

/** The work goes on after the answer. A fault in it is logged, and shown as the run's pause reason. */
export function inBackground({ runIds, finished }: Started): number[] {
  finished.catch(() => {})
  return runIds
}

export const runs = router({
  list: procedure.query(async ({ ctx: { workspace, runner } }) => {
    await digestInTurns(workspace)
    return listReadableRuns(workspace).map((run) => {
      const { entry, asked, hasWorkLeft, spentUsd, hasDatasetChanged } = digestOf(workspace, run)
      const { standing } = entry
      return {
        ...run,
        standing,
        asked,
        hasWorkLeft,
        costUsd: spentUsd,
        hasDatasetChanged,
        pauseReason: run.pauseReason ?? (standing.isFinished ? null : runner.faultOf(run.id)),
        activity: runner.activityOf(run.id),
      }
    })
  }),

  /** Each attached run's figures on the filtered questions, and with two of them their comparison. */
  summary: procedure.input(view).query(({ ctx: { workspace }, input }) => {
    const selected = selectView(workspace, input)
    return {
      runs: selected.runs.map((results) => summarise(workspace, selected, results)),
      diff: selected.runs.length === 2 ? diffCounts(selected) : null,
    }
  }),

  launch: procedure
    .input(launchRequest)
    .mutation(async ({ ctx, input }) =>
      inBackground(await ctx.runner.launch(planLaunch(ctx.workspace, input))),
    ),

  resume: procedure
    .input(
      inRun.extend({
        ...pace.shape,
        work: z.enum(['pending', 'unfinished', 'verdicts']),
        acceptChanges: z.boolean().optional(),
      }),
    )
    .mutation(async ({ ctx, input: { run, ...options } }) =>
      inBackground(await ctx.runner.start(run, options)),
    ),

  judge: procedure
    .input(
      inRun.extend({
        ...pace.shape,
        judge: modelSpec,
        templates: z.record(z.string(), z.string()).optional(),
      }),
    )
    .mutation(async ({ ctx, input: { run, judge, templates, ...options } }) =>
      inBackground(
        await ctx.runner.start(run, { ...options, work: 'verdicts', rejudge: { judge, templates } }),
      ),
    ),

  stop: procedure
    .input(inRun.extend({ how: z.enum(['pause', 'cancel']) }))
    .mutation(({ ctx, input }) => ctx.runner.stop(input.run, input.how)),
})
