import { useMutation, useQuery } from '@tanstack/react-query'
import { client, trpc } from '../../api/client'
import type { Outputs } from '../../api/types'
import { offerUndo } from '../../commands/undo'

export type ListedAmendment = Outputs['overlay']['list'][number]

export const useOverlay = (dataset: number) => useQuery(trpc.overlay.list.queryOptions({ dataset }))

export const offerOverlayUndo = (done: string, dataset: number, changes: Outputs['overlay']['amend']): void =>
  offerUndo(done, () => client.overlay.undo.mutate({ dataset, changes }))

export function useWithdrawal(dataset: number): (questionId: string) => void {
  const { mutate } = useMutation(
    trpc.overlay.withdraw.mutationOptions({
      onSuccess: (changes, { questionIds }) =>
        offerOverlayUndo(`Took ${questionIds.join()} out of the overlay.`, dataset, changes),
    }),
  )
  return (questionId) => mutate({ dataset, questionIds: [questionId] })
}
