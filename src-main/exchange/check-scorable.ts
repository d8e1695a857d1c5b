import { UserError } from '#shared/errors'
import { onlyRetrieves } from '#shared/nouns/memory'
import { isProbe } from '#shared/nouns/probe'
import type { Run } from '#shared/nouns/run'

/** A file in a benchmark's own format has no place to say that it must not be scored. */
export function checkScorable(run: Run): void {
  const why = isProbe(run) ? 'is a probe' : onlyRetrieves(run.config) && 'only retrieves'
  if (!why) return
  throw new UserError(
    'usage',
    `The run "${run.name}" ${why}, and would pass for a score in this format. Export a bundle or a report.`,
  )
}
