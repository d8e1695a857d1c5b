import { z } from 'zod'
import { unique } from '#shared/collections'
import { UserError } from '#shared/errors'
import { evidencePointer } from '#shared/nouns/evidence'
import { MAX_NAME_LENGTH } from '#shared/nouns/review'
import { subsetOfView } from '../../analysis/views/subset-of-view'
import { selectView } from '../../analysis/views/view'
import { saveEvidenceMarks } from '../../annotations/evidence-marks'
import { removeSubset, saveSubset } from '../../annotations/subsets'
import { readTags, setTag } from '../../annotations/tags'
import { openIndex } from '../../library/dataset-index'
import { inDataset, procedure, router, view } from './trpc'

const name = z.string().trim().min(1).max(MAX_NAME_LENGTH)
const questionIds = z.array(z.string())

export const annotations = router({
  /** Gives the subset as it was saved: a query, or the ids that the view holds now. */
  saveView: procedure.input(view.extend({ name })).mutation(({ ctx: { workspace }, input }) => {
    const selected = selectView(workspace, input)
    const subset = subsetOfView(selected, input.name)
    saveSubset(workspace, selected.index, subset)
    return subset
  }),

  /** Ids that the dataset lacks are left out, and listed. */
  saveIds: procedure
    .input(inDataset.extend({ name, questionIds }))
    .mutation(({ ctx: { workspace }, input }) => {
      const index = openIndex(workspace, input.dataset)
      const given = unique(input.questionIds)
      const known = given.filter((id) => index.find(id))
      if (!known.length)
        throw new UserError(
          'not-found',
          `None of these ids is in "${index.dataset.name}", whose ids look like ${index.entries[0]?.question.id}.`,
        )
      saveSubset(workspace, index, { name: input.name, questionIds: known })
      return { saved: known.length, unknown: given.filter((id) => !index.find(id)) }
    }),

  removeSubset: procedure
    .input(inDataset.extend({ name }))
    .mutation(({ ctx, input }) => removeSubset(ctx.workspace, input.dataset, input.name)),

  /** Undoes a removal, also of ids that the dataset lacks for now. */
  restoreSubset: procedure
    .input(
      inDataset.extend({
        subset: z.union([z.object({ name, query: z.string() }), z.object({ name, questionIds })]),
      }),
    )
    .mutation(({ ctx: { workspace }, input }) =>
      saveSubset(workspace, openIndex(workspace, input.dataset), input.subset),
    ),

  tags: procedure.input(inDataset).query(({ ctx, input }) => readTags(ctx.workspace, input.dataset)),

  /** Gives the ids that changed, for an undo. */
  setTag: procedure
    .input(inDataset.extend({ questionIds, tag: name, isOn: z.boolean() }))
    .mutation(({ ctx: { workspace }, input }) => {
      const index = openIndex(workspace, input.dataset)
      return setTag(
        workspace,
        input.dataset,
        input.questionIds.map((id) => index.get(id).question.id),
        input.tag,
        input.isOn,
      )
    }),

  markEvidence: procedure
    .input(
      inDataset.extend({
        id: z.string(),
        pointers: z.array(evidencePointer),
        isStale: z.boolean().optional(),
      }),
    )
    .mutation(({ ctx: { workspace }, input }) =>
      saveEvidenceMarks(
        workspace,
        openIndex(workspace, input.dataset),
        input.id,
        input.pointers,
        input.isStale,
      ),
    ),
})
