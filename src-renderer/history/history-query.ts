import { trpc } from '../api/client'

/** Dropped soon after it was last shown: stepping through questions would otherwise hoard a megabyte each. */
export const historyQuery = (history: { dataset: number; id: string }) =>
  trpc.questions.history.queryOptions(history, { gcTime: 30_000 })
