import { messageOf } from '#shared/errors'
import { plural } from '#shared/format'
import { isProbeOf } from '#shared/nouns/probe'
import { client, queryClient, trpc } from '../api/client'
import type { ListedRun } from '../api/types'
import { offerUndo } from '../commands/undo'
import { navigate, useLocation } from '../state/location'
import { toast } from '../ui/toasts'

interface NamedRun {
  id: number
  name: string
}

const complain = (error: unknown) => toast(messageOf(error), 'danger')

export function removeRun(run: ListedRun): void {
  const probes =
    queryClient.getQueryData(trpc.runs.list.queryKey())?.filter((other) => isProbeOf(other, run)) ?? []
  // First, so that no view asks for a run that has gone.
  const { runs } = useLocation.getState()
  const kept = runs.filter((id) => ![run, ...probes].some((gone) => gone.id === id))
  if (kept.length < runs.length) navigate({ runs: kept }, { replace: true })
  const what = probes.length ? `${run.name} and ${plural(probes.length, 'probe run')}` : run.name
  client.library.removeRun
    .mutate({ run: run.id })
    .then(
      () => offerUndo(`Removed ${what}.`, () => client.library.restoreRun.mutate({ run: run.id })),
      complain,
    )
}

export function restoreRun(run: NamedRun): void {
  client.library.restoreRun
    .mutate({ run: run.id })
    .then(
      (name) => toast(`Restored ${run.name}${name === run.name ? '' : ` as ${name}`}.`, 'success'),
      complain,
    )
}
