import { examineApart } from '../../doctor/examine-apart'
import { procedure, router } from './trpc'

export const doctor = router({
  /** A mutation, so that it runs only when it is asked for. */
  examine: procedure.mutation(({ ctx }) => examineApart(ctx.workspace.dir)),
})
