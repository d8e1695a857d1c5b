import { plural } from '#shared/format'
import { parseQuery } from '#shared/query/parse'
import { fieldsOf, PAIR_FACETS } from '#shared/query/query'
import { RUN_FACETS, RUN_NUMBERS } from '../run-facets'
import type { View } from '../view'
import type { Runs } from './pairs'

export function warningsAboutPair({ index, where }: View, [, b]: Runs): string[] {
  const unmatched = b.unmatched?.size
  return [
    unmatched &&
      `Of B's questions, ${plural(unmatched, 'is', 'are')} not in ${index.dataset.name} with the same wording and key. No figure here counts B's results on those.`,
    fieldsOf(parseQuery(where)).some(isOfResults) &&
      'The filter picks questions by their results, so the tests and intervals say nothing of which run is better.',
  ].filter((warning) => typeof warning === 'string')
}

const isOfResults = (field: string) =>
  PAIR_FACETS.includes(field.toLowerCase()) ||
  Object.keys({ ...RUN_FACETS, ...RUN_NUMBERS }).some((name) => field.toLowerCase().endsWith(`.${name}`))
