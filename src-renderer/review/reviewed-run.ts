import { useQueries } from '@tanstack/react-query'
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

export interface ReviewedRun {
  id: number
  name: string
  /** Undefined until it is read. */
  progress: Outputs['review']['progress'] | undefined
}

/** Undefined when no run is attached. */
export function useReviewedRun(): ReviewedRun | undefined {
  const attached = useLocation(({ runs }) => runs)
  const id = useReviewedId()
  const listed = useRuns(attached)
  // Of both runs, so that the keys work at once after a switch.
  const progress = useQueries({ queries: attached.map((run) => trpc.review.progress.queryOptions({ run })) })
  if (id === undefined) return undefined
  const position = attached.indexOf(id)
  return { id, name: listed[position]?.name ?? '', progress: progress[position]?.data }
}
