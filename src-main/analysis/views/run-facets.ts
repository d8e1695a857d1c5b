import { keysOf, memoize } from '#shared/collections'
import { LURES } from '#shared/nouns/cause-facts'
import { CONFUSIONS, OVERRIDE_STATES } from '#shared/nouns/review'
import { COVERAGES } from '#shared/nouns/shown'
import { CAUSES, OUTCOMES, SCORERS } from '#shared/nouns/verdict'
import { FacetColumn, numberColumn } from '../../filtering/columns'
import type { DatasetIndex } from '../../library/dataset-index'
import { recallOf } from '../evidence/evidence-recall'
import { measureRetrieval } from '../evidence/retrieval'
import { resultsByRow } from '../results/by-row'
import { missOf } from '../results/causes'
import { overlaidOutcome } from '../results/decision'
import { chosenLetter, goldLetter } from '../results/letters-asked'
import { isReviewed, type Result, type RunResults } from '../results/results'
import { agreementWithFile } from '../scores/file-verdicts'
import { confusionOf, judgesAgree } from '../scores/judges'
import { readingsDiffer } from '../scores/readings'

interface RunFacet {
  order: readonly string[]
  /** Whether it is counted beside the table for an attached run. The rest can only be asked for. */
  isListed?: boolean
  of(result: Result, results: RunResults): string | string[] | null
}

/** What a query can ask of a run's results, as `run.outcome:wrong`. */
export const RUN_FACETS: Record<string, RunFacet> = {
  outcome: { order: OUTCOMES, isListed: true, of: ({ outcome }) => outcome },
  cause: { order: Object.keys(CAUSES), isListed: true, of: ({ cause }) => cause },
  evidence: { order: [...COVERAGES, 'refusal'], of: recallOf },
  lure: { order: Object.keys(LURES), of: (result, results) => missOf(results, result)?.lure?.kind ?? null },
  tag: { order: [], isListed: true, of: ({ errorTags }) => errorTags },
  override: { order: OVERRIDE_STATES, isListed: true, of: ({ override }) => override?.state ?? null },
  reviewed: { order: ['yes', 'no'], of: (result) => (isReviewed(result) ? 'yes' : 'no') },
  scorer: { order: SCORERS, of: ({ verdict }) => verdict?.scorer ?? null },
  confusion: { order: keysOf(CONFUSIONS), of: confusionOf },
  overlay: {
    order: [...OUTCOMES, 'excluded'],
    of: ({ overlay }) => overlay && overlaidOutcome(overlay),
  },
  readings: {
    order: ['agree', 'differ'],
    of: (result, results) => (readingsDiffer(results, result) ? 'differ' : 'agree'),
  },
  file: { order: ['agree', 'differ'], of: agreementWithFile },
  letter: { order: [], of: chosenLetter },
  'gold-letter': { order: [], of: goldLetter },
  judges: {
    order: ['agree', 'disagree'],
    of(result, { run }) {
      const agreed = judgesAgree(result, run.judgings)
      return agreed === null ? null : agreed ? 'agree' : 'disagree'
    },
  },
}

export const runColumn = memoize((results: RunResults, index: DatasetIndex, { order, of }: RunFacet) => {
  const byRow = resultsByRow(results, index)
  return new FacetColumn(byRow.length, (row) => byRow[row] && of(byRow[row], results), { order })
})

type RunNumber = (result: Result, results: RunResults) => number | null | undefined

/** Like `RUN_FACETS`, as `run.score<1`. */
export const RUN_NUMBERS = {
  score: ({ score }) => score,
  recall: ({ id }, results) => measureRetrieval(results).measures.get(id)?.at(-1)?.recall,
  tokens: ({ prediction }) => prediction?.usage?.inputTokens,
  'latency-ms': ({ prediction }) => (prediction?.isCached ? null : prediction?.latencyMs),
} satisfies Record<string, RunNumber>

export const runNumbers = memoize((results: RunResults, index: DatasetIndex, of: RunNumber) =>
  numberColumn(resultsByRow(results, index), (result) => result && of(result, results)),
)
