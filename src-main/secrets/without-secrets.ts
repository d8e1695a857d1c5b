import { UserError } from '#shared/errors'
import { redact } from './redact'
import { scrubber } from './scrubber'

// A shorter value of a variable such as SORT_KEY is an ordinary word.
const SHORTEST_SECRET = 8

/** For text that will be passed on in a fault report: hides the keys that we know, and whatever looks like one. */
export function withoutSecrets(text: string): string {
  try {
    return redact(scrubber(SHORTEST_SECRET)(text))
  } catch (error) {
    // The file of saved keys is damaged, so none of them is in use.
    if (error instanceof UserError) return redact(text)
    throw error
  }
}
