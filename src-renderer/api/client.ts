import { keepPreviousData, MutationCache, QueryClient, type QueryKey } from '@tanstack/react-query'
import { createTRPCClient, httpLink } from '@trpc/client'
import { createTRPCOptionsProxy } from '@trpc/tanstack-react-query'
import type { Api } from '#main/server/api/api'
import { toast } from '../ui/toasts'
import { callOf } from './affected'

declare module '@tanstack/react-query' {
  interface Register {
    /** A mutation's error becomes a toast, unless its caller shows it in place. */
    mutationMeta: { showsOwnError?: boolean }
  }
}

export const queryClient = new QueryClient({
  // Events say when data is out of date, and the core is on this machine whether or not there is a network.
  defaultOptions: {
    queries: { staleTime: Infinity, retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
  mutationCache: new MutationCache({
    onError: (error, _input, _context, mutation) => {
      if (!mutation.meta?.showsOwnError) toast(error.message, 'danger')
    },
  }),
})

/** For a call outside React. Calls are not batched, so that a slow one never holds up another. */
export const client = createTRPCClient<Api>({ links: [httpLink({ url: '/api', methodOverride: 'POST' })] })

/** As in `useQuery(trpc.runs.list.queryOptions())` and `useMutation(trpc.runs.stop.mutationOptions())`. */
export const trpc = createTRPCOptionsProxy<Api>({ client, queryClient })

/** As `placeholderData`: the last answer stays up while the next loads, but never under another run's name. */
export const keepForSameRuns =
  (runs: number[]) =>
  <Data>(previous: Data | undefined, query?: { queryKey: QueryKey }): Data | undefined =>
    query && String(callOf(query).input?.runs) === String(runs) ? previous : undefined

/** For a query that follows a form: asked anew at each opening, and given up once the form has moved on. */
export const WHILE_EDITING = { gcTime: 0, placeholderData: keepPreviousData, trpc: { abortOnUnmount: true } }
