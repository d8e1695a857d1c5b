import { z } from 'zod'
import { describeIssues, messageOf, UserError, type UserErrorCode } from '#shared/errors'
import { explained } from '../faults/explain'
import type { Log } from '../faults/log'
import { MediaError } from '../media/sources'
import { withoutSecrets } from '../secrets/without-secrets'

const STATUSES = {
  usage: { status: 400, name: 'BAD_REQUEST' },
  'not-found': { status: 404, name: 'NOT_FOUND' },
  conflict: { status: 409, name: 'CONFLICT' },
  unavailable: { status: 412, name: 'PRECONDITION_FAILED' },
  'bad-input': { status: 422, name: 'UNPROCESSABLE_CONTENT' },
} as const satisfies Record<UserErrorCode, unknown>

/** How an error crosses HTTP: a status, and a message that can be shown as it is. A fault of our own is logged. */
export function httpError(error: unknown, route: string, log: Log) {
  if (error instanceof MediaError) return { ...STATUSES['bad-input'], message: error.message }
  if (error instanceof z.ZodError) return { ...STATUSES.usage, message: describeIssues(error) }
  // The page gives up an estimate whenever its form changes.
  const wasGivenUp = error instanceof DOMException && error.name === 'AbortError'
  if (!wasGivenUp) log.error(`The request ${route} failed`, error)
  const known = explained(error)
  if (known instanceof UserError) return { ...STATUSES[known.code], message: known.message }
  return { status: 500, name: 'INTERNAL_SERVER_ERROR', message: withoutSecrets(messageOf(error)) } as const
}
