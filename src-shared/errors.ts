import type { ZodError } from 'zod'

export type UserErrorCode = 'usage' | 'not-found' | 'bad-input' | 'conflict' | 'unavailable'

/** A fault the researcher can mend. Its message names the place and the remedy, and is shown as it is. */
export class UserError extends Error {
  override readonly name: string = 'UserError'

  constructor(
    readonly code: UserErrorCode,
    message: string,
  ) {
    super(message)
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** What is wrong with a request, field by field. */
export const describeIssues = ({ issues }: ZodError, whole = 'The request'): string =>
  issues
    .map(
      ({ path, message }) =>
        `${path.filter((step) => typeof step === 'string').join('.') || whole}: ${message}`,
    )
    .join('; ')
