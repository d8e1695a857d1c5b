import { z } from 'zod'
import { unique } from '#shared/collections'
import { UserError } from '#shared/errors'
import { launchRequest, type Selection } from '#shared/nouns/run'
import { pickedBy, picksByResults } from '#shared/query/by-results'
import { QueryError } from '#shared/query/parse'
import { selectView, type ViewRequest } from '../../analysis/views/view'
import { markedEvidence } from '../../annotations/evidence-marks'
import { defaultWorkspaceDir } from '../../installation/default-workspace'
import { SYSTEM_SHELL } from '../../installation/system-shell'
import { openIndex } from '../../library/dataset-index'
import { hasVideo } from '../../memory/zoom/check-zoom'
import { getRun } from '../../records/run-store'
import { estimatePlans } from '../../runs/estimate'
import { type Plan, planLaunch } from '../../runs/plan'
import { previewRequest } from '../../runs/preview'
import type { Workspace } from '../../storage/workspace'
import { withMediaIds } from '../preview-media'
import { inDataset, procedure, router, view } from './trpc'

type Selected = Pick<Selection, 'where' | 'questionIds' | 'pickedBy'> & { count: number }

/** What the interface asks before a launch. None of it changes anything, or calls a model. */
export const launches = router({
  /** Which settings have a bearing on a dataset. */
  choices: procedure.input(inDataset).query(({ ctx: { workspace }, input }) => {
    const index = openIndex(workspace, input.dataset)
    const questions = index.entries.map(({ question }) => question)
    return {
      hasDialogues: questions.some(({ dialogueId }) => dialogueId),
      hasEvidence: questions.some(({ evidence }) => evidence) || markedEvidence(workspace, index).size > 0,
      hasMedia: index.dataset.media.total > 0,
      hasVideo: hasVideo(index),
      hasAudio: index.allMedia().some(({ kind }) => kind === 'audio'),
      facets: unique(questions.flatMap(({ facets }) => Object.keys(facets))),
      shell: SYSTEM_SHELL,
      /** Null when a command finds it unaided. */
      workspaceDir: workspace.dir === defaultWorkspaceDir() ? null : workspace.dir,
    }
  }),

  /** A view's questions as a launch names them: by the query, unless that means something else without the runs. */
  selection: procedure.input(view).query(({ ctx: { workspace }, input }): Selected => {
    const ids = idsIn(workspace, input)
    const alone = idsWithoutRuns(workspace, input)
    const isSame = alone?.length === ids.length && alone.every((id, at) => id === ids[at])
    return {
      count: ids.length,
      pickedBy: pickingOf(workspace, input),
      ...(isSame ? { where: input.where.trim() || undefined } : { questionIds: ids }),
    }
  }),

  estimate: procedure
    .input(launchRequest)
    .query(({ ctx: { workspace }, input, signal }) =>
      estimatePlans(workspace, [planLaunch(workspace, input)], signal),
    ),

  /** The quick part of an estimate. It is asked while the form is filled in, so a refusal is an answer. */
  plan: procedure.input(launchRequest).query(({ ctx: { workspace }, input }) => {
    try {
      return { outline: outlineOf(planLaunch(workspace, input)), refusal: null }
    } catch (error) {
      if (error instanceof UserError) return { outline: null, refusal: error.message }
      throw error
    }
  }),

  preview: procedure
    .input(z.object({ launch: launchRequest, position: z.int().default(0), questionId: z.string() }))
    .query(async ({ ctx: { workspace }, input }) => {
      const plan = planLaunch(workspace, input.launch)
      const run = plan.runs[input.position]
      if (!run) throw new UserError('not-found', `The launch has only ${plan.runs.length} runs.`)
      return withMediaIds(plan.index, await previewRequest(workspace, plan, run, input.questionId))
    }),
})

const outlineOf = ({ runs, roles, questions, notices }: Plan) => ({
  names: runs.map(({ name }) => name),
  questionIds: questions.map(({ id }) => id),
  scored: questions.filter(({ id }) => roles.get(id) === 'scored').length,
  notices,
})

const idsIn = (workspace: Workspace, request: ViewRequest): string[] =>
  selectView(workspace, request).entries.map(({ question }) => question.id)

/** A list of ids would forget that results chose them: by the filter, or by the runs in view. */
function pickingOf(workspace: Workspace, { runs = [], where = '' }: ViewRequest): string | undefined {
  if (picksByResults(where)) return where.trim()
  const queries = runs.map((run) => pickedBy(getRun(workspace, run)))
  return queries.every(Boolean) ? queries[0] : undefined
}

function idsWithoutRuns(workspace: Workspace, request: ViewRequest): string[] | null {
  try {
    return idsIn(workspace, { ...request, runs: [] })
  } catch (error) {
    if (error instanceof QueryError) return null
    throw error
  }
}
