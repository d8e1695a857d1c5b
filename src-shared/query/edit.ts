import { parseQuery } from './parse'
import { formatQuery, type Query, termsOf } from './query'

// Facet lists edit only the top level of a query, and leave whatever else was typed as it is.

export const choosesFacet = (term: Query, facet: string): term is Query & { kind: 'facet' } =>
  term.kind === 'facet' && term.facet.toLowerCase() === facet.toLowerCase()

export const chosenValues = (query: string, facet: string): string[] =>
  termsOf(parseQuery(query)).flatMap((term) => (choosesFacet(term, facet) ? term.values : []))

/** Makes the query choose exactly these values of a facet; none removes the facet's term. */
export function withFacet(query: string, facet: string, values: string[]): string {
  const terms = termsOf(parseQuery(query))
  const place = terms.findIndex((term) => choosesFacet(term, facet))
  const queries: Query[] = terms.filter((term) => !choosesFacet(term, facet))
  if (values.length) queries.splice(place < 0 ? queries.length : place, 0, { kind: 'facet', facet, values })
  return formatQuery(queries.length === 1 && queries[0] ? queries[0] : { kind: 'and', queries })
}

/** Matches exactly the questions that match both the query and the terms. */
export function narrowQuery(query: string, terms: Query[]): string {
  const isImplied = (old: Query) =>
    terms.some(
      (term) =>
        term.kind === 'facet' &&
        choosesFacet(old, term.facet) &&
        term.values.every((value) => old.values.includes(value)),
    )
  const queries = [...termsOf(parseQuery(query)).filter((old) => !isImplied(old)), ...terms]
  return formatQuery(queries.length === 1 && queries[0] ? queries[0] : { kind: 'and', queries })
}

export function toggleFacetValue(query: string, facet: string, value: string): string {
  const chosen = chosenValues(query, facet)
  const others = chosen.filter((other) => other.toLowerCase() !== value.toLowerCase())
  return withFacet(query, facet, others.length < chosen.length ? others : [...chosen, value])
}
