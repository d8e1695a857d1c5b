import { hostname } from 'node:os'
import { z } from 'zod'
import { UserError } from '#shared/errors'
import { awaitsWork, loadResults } from '../../analysis/results/results'
import { existingPath } from '../../files/typed-path'
import { openIndex } from '../../library/dataset-index'
import { missingMediaMessage } from '../../library/missing-media'
import { inDataset, procedure, router } from './trpc'

/** What the desktop process asks of a core. */
export const desktop = router({
  host: procedure.query(() => hostname()),

  /** The runs that would stop with this core. Cheap enough to ask for every second. */
  working: procedure.query(({ ctx: { workspace, runner } }) =>
    runner.runIds.map((id) => {
      const results = loadResults(workspace, id)
      const { run, rows } = results
      const done = rows.filter((result) => !awaitsWork(results, result)).length
      return { id, name: run.name, done, total: rows.length }
    }),
  ),

  /** Where a dataset's folder, or one of its media files, lies. */
  locate: procedure
    .input(inDataset.extend({ mediaId: z.string().optional() }))
    .query(({ ctx, input: { dataset, mediaId } }) => {
      const index = openIndex(ctx.workspace, dataset)
      if (mediaId === undefined) return existingPath(index.dataset.source.root)
      const media = index.media(mediaId)
      const file = index.locate(media.path)
      if (!file) throw new UserError('not-found', missingMediaMessage(media))
      return file
    }),
})
