import { memoize } from '#shared/collections'
import { RUN_FACET_VALUES, type RunFacet } from '#shared/query/run-facet-values'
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

type RunValue = (result: Result, results: RunResults) => string | string[] | null

/** What a query can ask of a run's results, as `run.outcome:wrong`. */
export const RUN_FACETS: Record<RunFacet, RunValue> = {
  outcome: ({ outcome }) => outcome,
  cause: ({ cause }) => cause,
  evidence: recallOf,
  lure: (result, results) => missOf(results, result)?.lure?.kind ?? null,
  tag: ({ errorTags }) => errorTags,
  override: ({ override }) => override?.state ?? null,
  reviewed: (result) => (isReviewed(result) ? 'yes' : 'no'),
  scorer: ({ verdict }) => verdict?.scorer ?? null,
  confusion: confusionOf,
  overlay: ({ overlay }) => overlay && overlaidOutcome(overlay),
  readings: (result, results) => (readingsDiffer(results, result) ? 'differ' : 'agree'),
  file: agreementWithFile,
  letter: chosenLetter,
  'gold-letter': goldLetter,
  judges(result, { run }) {
    const agreed = judgesAgree(result, run.judgings)
    return agreed === null ? null : agreed ? 'agree' : 'disagree'
  },
}

/** Counted beside the table for an attached run. The rest can only be asked for. */
export const LISTED_RUN_FACETS: RunFacet[] = ['outcome', 'cause', 'tag', 'override']

export const runColumn = (results: RunResults, index: DatasetIndex, facet: RunFacet): FacetColumn =>
  columnOf(results, index, RUN_FACETS[facet], RUN_FACET_VALUES[facet])

const columnOf = memoize(
  (results: RunResults, index: DatasetIndex, of: RunValue, order: readonly string[]) => {
    const byRow = resultsByRow(results, index)
    return new FacetColumn(byRow.length, (row) => byRow[row] && of(byRow[row], results), { order })
  },
)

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
