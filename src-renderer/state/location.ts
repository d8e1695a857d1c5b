import { create } from 'zustand'
import { isWellFormed } from '#shared/query/parse'
import { queryClient, trpc } from '../api/client'
import { formatAddress, type Location, parseAddress } from './address'
import { carryQuery } from './carry-query'
import { saveViewState, useViewState } from './view-state'

const SAVE_AFTER_MS = 500

export const useLocation = create<Location>(() => parseAddress(''))

export const useIsFiltered = (): boolean => useLocation(({ where }) => where.trim() !== '')

/** The query for a click to edit. One that is half typed cannot be added to, so the click starts afresh. */
export const useEditableWhere = (): string => useLocation(({ where }) => (isWellFormed(where) ? where : ''))

/** No run or filter bears on these tabs, so choosing runs or questions leads away from them. */
export const isOfWholeDataset = (tab: Location['tab']): boolean =>
  tab === 'overview' || tab === 'conversations'

/** `replace` is for steps too small for Back to undo, such as a typed letter or the next row. */
export function navigate(change: Partial<Location>, { replace = false } = {}): void {
  const current = useLocation.getState()
  const where = change.runs ? carryQuery(current.where, current.runs, change.runs) : current.where
  const next = { ...current, where, ...onDatasetOf(change.runs?.[0], current), ...change }
  const leavesWhole =
    isOfWholeDataset(next.tab) &&
    !change.tab &&
    Boolean(change.runs?.length || change.where || change.question)
  if (leavesWhole || (next.tab === 'summary' && !next.runs.length)) next.tab = 'questions'
  // The board is of all runs, so choosing some leads to their own figures.
  if (next.tab === 'board' && next.runs.length) next.tab = 'summary'
  const address = formatAddress(next)
  if (address === formatAddress(current)) return
  history[replace ? 'replaceState' : 'pushState'](null, '', address)
  useLocation.setState(next)
}

/** The open dataset is always A's. That changes when B, on a sibling dataset, becomes A. */
function onDatasetOf(run: number | undefined, current: Location): Partial<Location> {
  const dataset = queryClient.getQueryData(trpc.runs.list.queryKey())?.find(({ id }) => id === run)?.datasetId
  return dataset === undefined || dataset === current.dataset ? {} : { dataset, history: null, turn: null }
}

/** Opens a dataset afresh, with whatever runs or query are given. */
export const openDataset = (dataset: number, view: Partial<Location> = {}): void =>
  navigate({ ...parseAddress(''), dataset, ...view })

/** Mirrors the location in the address, and starts where the researcher left off. */
export function followAddress(): void {
  const read = () => useLocation.setState(parseAddress(location.hash))
  if (!location.hash)
    history.replaceState(null, '', formatAddress(parseAddress(useViewState.getState().address ?? '')))
  read()
  addEventListener('popstate', read)

  let timer: ReturnType<typeof setTimeout> | undefined
  useLocation.subscribe((now) => {
    clearTimeout(timer)
    timer = setTimeout(() => saveViewState('address', formatAddress(now)), SAVE_AFTER_MS)
  })
}
