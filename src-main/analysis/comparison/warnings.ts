import { plural } from '#shared/format'
import { picksByResults } from '#shared/query/by-results'
import type { View } from '../view'
import type { Pair, Runs } from './pairs'

/** With n histories, no p-value can be below 2 in 2 to the n. */
const FEWEST_TESTABLE = 6

export function warningsAboutPair({ index, where }: View, [, b]: Runs, paired: Pair[]): string[] {
  const histories = new Set(paired.map(({ question }) => question.historyId)).size
  const unmatched = b.unmatched?.size
  return [
    unmatched &&
      `Of B's questions, ${plural(unmatched, 'is', 'are')} not in ${index.dataset.name} with the same wording and key. No figure here counts B's results on those.`,
    picksByResults(where) &&
      'The filter picks questions by their results, so the tests and intervals say nothing of which run is better.',
    histories > 0 &&
      histories < FEWEST_TESTABLE &&
      `The test swaps whole histories, and with only ${histories} no difference, however large, can reach p < 0.05.`,
  ].filter((warning) => typeof warning === 'string')
}
