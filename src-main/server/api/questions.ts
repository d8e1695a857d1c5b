import { z } from 'zod'
import { groupBy, memoize } from '#shared/collections'
import { isMedia, type MediaPart } from '#shared/nouns/history'
import { onlyRetrieves } from '#shared/nouns/memory'
import { describeAnswer } from '#shared/nouns/question'
import { QueryError } from '#shared/query/parse'
import { causeFactsOf } from '../../analysis/evidence/cause-facts'
import { rerunsOf } from '../../analysis/probes/reruns'
import { loadTrials } from '../../analysis/probes/trials'
import { attachRuns } from '../../analysis/results/attach'
import { isOverridden } from '../../analysis/results/decision'
import { scoredResult } from '../../analysis/results/results'
import { readBothWays } from '../../analysis/scores/readings'
import { sortedRows, sorting } from '../../analysis/views/sort'
import { selectView } from '../../analysis/views/view'
import { readEvidenceMarks } from '../../annotations/evidence-marks'
import { readTags } from '../../annotations/tags'
import { itemsAt } from '../../filtering/mask'
import { type DatasetIndex, openIndex } from '../../library/dataset-index'
import { ownMedia } from '../../library/describe-question'
import { readShown } from '../../records/prediction-store'
import { inDataset, procedure, router, scope, view } from './trpc'

const MAX_ROWS = 500

const counted = view.extend({ listsOtherRuns: z.boolean().optional() })

/** Side by side, they are gathered far faster than from each question. */
const idsOf = memoize(({ entries }: DatasetIndex) => entries.map(({ question }) => question.id))

const missingIds = (index: DatasetIndex, parts: MediaPart[]) =>
  index.mediaFolders.missingAmong(parts).map(({ id }) => id)

export const questions = router({
  /** The ids that match, in the dataset's order unless sorted, and the facets' counts. */
  filter: procedure.input(counted.extend({ sort: sorting.optional() })).query(({ ctx, input }) => {
    const selected = selectView(ctx.workspace, input)
    const { total, filter } = selected
    const rows = input.sort ? sortedRows(selected, input.sort) : filter.rows
    return {
      ids: itemsAt(idsOf(selected.index), rows),
      total,
      facets: filter.facetCounts(),
      warnings: filter.warnings,
    }
  }),

  /** The counts alone: at 100,000 questions, the ids take longer to send than these take to count. */
  facets: procedure
    .input(counted)
    .query(({ ctx, input }) => selectView(ctx.workspace, input).filter.facetCounts()),

  /** For completing a query. */
  vocabulary: procedure
    .input(scope)
    .query(({ ctx, input }) =>
      selectView(ctx.workspace, { ...input, listsOtherRuns: true }).filter.vocabulary(),
    ),

  /** What is wrong with a query that is being typed; null when it can be used. */
  check: procedure.input(view).query(({ ctx, input }) => {
    try {
      selectView(ctx.workspace, input)
      return null
    } catch (error) {
      if (error instanceof QueryError) return { reason: error.reason, at: error.at }
      throw error
    }
  }),

  /** What the table shows of the rows that are on screen. */
  rows: procedure.input(scope.extend({ ids: z.array(z.string()).max(MAX_ROWS) })).query(({ ctx, input }) => {
    const index = openIndex(ctx.workspace, input.dataset)
    const runs = attachRuns(ctx.workspace, index, input.runs)
    const tags = groupBy(readTags(ctx.workspace, input.dataset, input.ids), ({ questionId }) => questionId)
    return input.ids.map((id) => {
      const { question, has, sizes } = index.get(id)
      return {
        id,
        text: question.text,
        type: question.facets.type,
        gold: question.gold && describeAnswer(question.options, question.gold.answer),
        has,
        tags: tags.get(id)?.map(({ tag }) => tag) ?? [],
        sizes,
        results: runs.map((results) => {
          const result = scoredResult(results, id)
          return result
            ? {
                outcome: result.outcome,
                cause: result.cause,
                isOverridden: isOverridden(result),
                errorTags: result.errorTags,
                answer: result.prediction?.answer?.value ?? null,
              }
            : null
        }),
      }
    })
  }),

  detail: procedure.input(scope.extend({ id: z.string() })).query(({ ctx, input: { dataset, runs, id } }) => {
    const index = openIndex(ctx.workspace, dataset)
    const { question, sizes } = index.get(id)
    return {
      question,
      sizes,
      tags: readTags(ctx.workspace, dataset, [id]).map(({ tag }) => tag),
      marks: readEvidenceMarks(ctx.workspace, index, [id]).get(id) ?? null,
      missingMedia: missingIds(index, ownMedia(question)),
      results: attachRuns(ctx.workspace, index, runs).map((results) => {
        const result = results.byId.get(id)
        if (!result) return null
        const official = readBothWays(results, result)?.official
        return {
          ...result,
          /** The dataset whose history `shown` refers to. */
          dataset: results.run.datasetId,
          onlyRetrieves: onlyRetrieves(results.run.config),
          shown: readShown(ctx.workspace, results.run.id, id),
          reruns: rerunsOf(loadTrials(ctx.workspace, results), results, result),
          causeFacts: causeFactsOf(ctx.workspace, results, result),
          official: official ? { score: official.score, answer: official.answer } : null,
        }
      }),
    }
  }),

  raw: procedure
    .input(inDataset.extend({ id: z.string() }))
    .query(({ ctx, input }) => openIndex(ctx.workspace, input.dataset).raw(input.id)),

  history: procedure.input(inDataset.extend({ id: z.string() })).query(({ ctx, input }) => {
    const index = openIndex(ctx.workspace, input.dataset)
    const history = index.history(input.id)
    const media = history.sessions.flatMap(({ turns }) => turns.flatMap(({ parts }) => parts.filter(isMedia)))
    return { history, missingMedia: missingIds(index, media) }
  }),
})
