import { z } from 'zod'
import { importRequest } from '#shared/nouns/imported-run'
import { loadResults } from '../../analysis/results/results'
import { EXPORT_FORMATS, exportFormatsOf, exportRun } from '../../exchange/export-run'
import { importBundles } from '../../exchange/import-bundles'
import { prepareImport } from '../../exchange/import-path'
import { writePredictions } from '../../exchange/results/write-predictions'
import { existingPath } from '../../files/typed-path'
import { openIndex } from '../../library/dataset-index'
import { externalScores, saveExternalScores } from '../../records/external-scores'
import type { Workspace } from '../../storage/workspace'
import { reportRoutes } from './reports'
import { inDataset, inRun, procedure, router } from './trpc'

const importInput = importRequest.extend({ dataset: z.int() })

const prepare = (workspace: Workspace, { dataset, ...request }: z.output<typeof importInput>) =>
  prepareImport(workspace, openIndex(workspace, dataset), request)

/** Files come back as text with their notes, for the page to save wherever the researcher chooses. */
export const exchange = router({
  ...reportRoutes,

  formats: procedure
    .input(inDataset)
    .query(({ ctx, input }) => exportFormatsOf(openIndex(ctx.workspace, input.dataset).benchmark)),

  run: procedure
    .input(inRun.extend({ format: z.enum(EXPORT_FORMATS).exclude(['predictions']) }))
    .mutation(({ ctx: { workspace }, input }) =>
      exportRun(workspace, loadResults(workspace, input.run), input.format),
    ),

  predictions: procedure
    .input(inRun)
    .query(({ ctx: { workspace }, input }) => writePredictions(workspace, loadResults(workspace, input.run))),

  previewImport: procedure
    .input(importInput)
    .query(({ ctx, input }) => prepare(ctx.workspace, input).preview),

  import: procedure.input(importInput).mutation(({ ctx, input }) => {
    const prepared = prepare(ctx.workspace, input)
    if (prepared.kind === 'results') return { runIds: prepared.save(), notes: [] }
    const { runId, notes } = prepared.save()
    return { runIds: [runId], notes }
  }),

  importBundles: procedure
    .input(
      inDataset.extend({
        path: z.string().trim().min(1),
        name: z.string().trim().min(1).optional(),
      }),
    )
    .mutation(({ ctx: { workspace }, input }) =>
      importBundles(workspace, openIndex(workspace, input.dataset), existingPath(input.path), input.name),
    ),

  /** No values removes those recorded before. */
  recordExternalScores: procedure
    .input(externalScores.extend({ run: z.int() }))
    .mutation(({ ctx, input: { run, ...scores } }) => saveExternalScores(ctx.workspace, run, scores)),
})
