import { skipToken, useQuery } from '@tanstack/react-query'
import { create } from 'zustand'
import { trpc } from '../api/client'
import { useRuns } from '../api/library'
import type { Outputs } from '../api/types'
import { useLocation } from '../state/location'

const useChosen = create<number | null>(() => null)

export const chooseReviewedRun = (run: number): void => useChosen.setState(run, true)

/** The attached run that the keys of a review act on: the first, until another is chosen. */
export function useReviewedId(): number | undefined {
  const runs = useLocation(({ runs }) => runs)
  const chosen = useChosen()
  return runs.find((run) => run === chosen) ?? runs[0]
}

export type ReviewedRun = Outputs['review']['progress'] & { id: number; name: string }

/** Undefined when no run is attached, and until it is read. */
export function useReviewedRun(): ReviewedRun | undefined {
  const id = useReviewedId()
  const [listed] = useRuns(id === undefined ? [] : [id])
  const { data } = useQuery(trpc.review.progress.queryOptions(id === undefined ? skipToken : { run: id }))
  return listed && data && { ...data, id: listed.id, name: listed.name }
}
