import { UserError } from '#shared/errors'
import { isProbe } from '#shared/nouns/probe'
import type { Run } from '#shared/nouns/run'

/** A file in a benchmark's own format has no place to say that its questions were picked by outcome. */
export function refuseProbe(run: Run): void {
  if (!isProbe(run)) return
  throw new UserError(
    'usage',
    `The run "${run.name}" is a probe, and would pass for a score in this format. Export a bundle or a report.`,
  )
}
