import type { Run } from '../nouns/run'
import { choosesFacet } from './edit'
import { isWellFormed, parseQuery } from './parse'
import { facetTerm, fieldsOf, formatQuery, PAIR_FACETS, termsOf } from './query'

/** The facet of what holds for all the runs on the board, as in `runs.every:missed`. */
export const EVERY_RUN = 'runs.every'

/** The facet of the runs that asked a question. `runs.among:x,y` also narrows the board, and `runs.every`, to those two. */
export const AMONG_RUNS = 'runs.among'

export const ASKED_BY_EVERY_RUN = facetTerm(EVERY_RUN, 'asked')

/** Only a run's facets have a dot, as in `run.outcome`. */
const isOfResults = (field: string) => field.includes('.') || PAIR_FACETS.includes(field.toLowerCase())

/** Whether a query chooses questions by how some run did on them, after which a score says nothing of a model. */
export const picksByResults = (where: string): boolean =>
  isWellFormed(where) &&
  termsOf(parseQuery(where))
    .filter(
      (term) => formatQuery(term) !== formatQuery(ASKED_BY_EVERY_RUN) && !choosesFacet(term, AMONG_RUNS),
    )
    .flatMap(fieldsOf)
    .some(isOfResults)

/** The query on results that chose a run's questions, as when another's misses are asked again. */
export const pickedBy = ({ config: { selection } }: Run): string | undefined =>
  selection.pickedBy ?? (picksByResults(selection.where ?? '') ? selection.where : undefined)

export const PICKED_BY_RESULTS =
  'This filter picks questions by their results. The figures describe those questions, and say nothing of how good a model is.'
