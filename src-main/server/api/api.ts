import { z } from 'zod'
import { readViewState, saveViewState } from '../../storage/view-state'
import { agents } from './agents'
import { annotations } from './annotations'
import { board } from './board'
import { breakdowns } from './breakdowns'
import { comparison } from './comparison'
import { connections } from './connections'
import { conversations } from './conversations'
import { datasets } from './datasets'
import { desktop } from './desktop'
import { doctor } from './doctor'
import { exchange } from './exchange'
import { launches } from './launches'
import { library } from './library'
import { media } from './media'
import { overlay } from './overlay'
import { overview } from './overview'
import { probes } from './probes'
import { questions } from './questions'
import { related } from './related'
import { review } from './review'
import { runs } from './runs'
import { procedure, router } from './trpc'

const viewState = router({
  read: procedure.query(({ ctx }) => readViewState(ctx.workspace)),
  save: procedure
    .input(z.object({ key: z.string(), value: z.string() }))
    .mutation(({ ctx, input }) => saveViewState(ctx.workspace, input.key, input.value)),
})

export const api = router({
  agents,
  annotations,
  comparison,
  board,
  breakdowns,
  connections,
  conversations,
  datasets,
  desktop,
  doctor,
  exports: exchange,
  launches,
  library,
  overlay,
  overview,
  media,
  probes,
  questions,
  related,
  review,
  runs,
  viewState,
})

/** The one contract between the core and the interface. */
export type Api = typeof api
