import { formatCount, plural } from '#shared/format'
import { isTestable, UNTESTABLE } from '#shared/format-difference'
import { isProbe } from '#shared/nouns/probe'
import { pickedBy, picksByResults } from '#shared/query/by-results'
import { isOverridden } from '../results/decision'
import type { Pair } from '../results/pairing'
import { judgeOf } from '../scores/settings'
import type { View } from '../views/view'
import type { Runs } from './pairs'

/** With n histories, no p-value can be below 2 in 2 to the n. */
const FEWEST_TESTABLE = 6

export function warningsAboutPair({ index, where }: View, runs: Runs, paired: Pair[]): string[] {
  const histories = new Set(paired.map(({ question }) => question.historyId)).size
  const unmatched = runs[1].unmatched?.size
  const amended = paired.filter(({ a, b }) => a?.overlay ?? b?.overlay).length
  const [overridesA, overridesB] = (['a', 'b'] as const).map(
    (side) => paired.filter((pair) => pair[side] && isOverridden(pair[side])).length,
  )
  const [judgeA, judgeB] = runs.map(({ run }) => judgeOf(run) ?? 'no judge')
  return [
    judgeA !== judgeB &&
      `The two runs were not judged alike (${judgeA} and ${judgeB}), so some of their difference may be the scoring's.`,
    unmatched &&
      `Of B's questions, ${plural(unmatched, 'is', 'are')} not in ${index.dataset.name} with the same wording and key. No figure here counts B's results on those.`,
    picksByResults(where) &&
      'The filter picks questions by their results, so the tests and intervals say nothing of which run is better.',
    runs.some(({ run }) => pickedBy(run)) &&
      'A run’s questions were picked by their results, so the tests and intervals say nothing of which run is better. A probe has a control to test against.',
    runs.some(({ run }) => isProbe(run)) &&
      'A probe’s questions were picked by their results, so the tests and intervals say nothing of which run is better. See its findings, against the control.',
    (overridesA || overridesB) &&
      `All but the official metrics hold the researcher's overrides: ${overridesA} in A and ${overridesB} in B. Runs that were not reviewed alike differ by that too.`,
    amended &&
      `The comparison is by the published key, although the gold overlay corrects or excludes ${formatCount(amended)} of its questions.`,
    histories === 1 && UNTESTABLE,
    isTestable(histories) &&
      histories < FEWEST_TESTABLE &&
      `The test swaps whole histories. With only ${histories} of them, no difference can reach p < 0.05, however large.`,
  ].filter((warning) => typeof warning === 'string')
}
