import { formatQuery } from '#shared/query/query'
import { RUN_FACET_VALUES } from '#shared/query/run-facet-values'
import type { Outputs } from '../api/types'
import { ranked } from '../commands/rank'

export type Vocabulary = Outputs['questions']['vocabulary']

export interface Completion {
  of: 'name' | 'value'
  /** What has been typed of it. */
  typed: string
  /** The stretch of the query that a suggestion replaces. */
  from: number
  to: number
  suggestions: { text: string; insert: string; note?: string; isTerm?: boolean }[]
}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*`
const BARE = String.raw`[^\s(),"]`
/** Whole phrases are passed over, so that nothing inside one is taken for a facet. */
const TERM_START = `^(?:(?:[^"]|${QUOTED}")*[\\s(])?-?`
const NAME = String.raw`[\p{L}_][\p{L}\p{N}_./-]*`
const IN_VALUE = new RegExp(
  `${TERM_START}(${NAME}):((?:(?:${QUOTED}"|${BARE}+),)*)(${QUOTED}|${BARE}*)$`,
  'u',
)
const IN_NAME = new RegExp(`${TERM_START}(${NAME})?$`, 'u')

/** What could stand at the caret: the name of a facet or a number, a whole term, or a value of the facet before it. */
export function complete(query: string, caret: number, vocabulary: Vocabulary): Completion | null {
  const [before, after] = [query.slice(0, caret), query.slice(caret)]
  const endOf = (rest: RegExp) => caret + (rest.exec(after)?.[0].length ?? 0)

  const [, facet, earlier = '', begun = ''] = IN_VALUE.exec(before) ?? []
  if (facet) {
    const typed = begun.replace(/^"/, '')
    const to = endOf(begun === typed ? /^[^\s(),]*/ : /^[^"]*"/)
    const suggestions = ranked(valuesOf(facet, vocabulary), typed, ({ value, label }) =>
      value.toLowerCase().includes(typed.toLowerCase()) ? value : (label ?? value),
    )
      .map(({ value, label }) => ({ text: value, note: label, insert: written(value) }))
      .filter(({ insert }) => !`,${earlier}`.includes(`,${insert},`))
      .map((suggestion) =>
        to < query.length ? suggestion : { ...suggestion, insert: `${suggestion.insert} ` },
      )
    const isWhole = suggestions.length === 1 && suggestions[0]?.text === typed && begun === typed
    return suggestions.length && !isWhole
      ? { of: 'value', typed, from: caret - begun.length, to, suggestions }
      : null
  }

  const inName = IN_NAME.exec(before)
  if (!inName) return null
  const typed = inName[1] ?? ''
  const suggestions = vocabulary
    .filter(({ name, values }) => (typed ? beginsWith(name, typed) : values.length || !name.includes('.')))
    // Each run has many facets, which would bury the dataset's own.
    .sort((a, b) => Number(a.name.includes('.')) - Number(b.name.includes('.')))
    .map(({ name, kind }) => {
      const text = `${name}${kind === 'facet' ? ':' : '>'}`
      const sample = valuesOf(name, vocabulary)
        .slice(0, 6)
        .map(({ value }) => value)
      return { text, insert: text, note: kind === 'facet' ? sample.join(', ') : 'a number' }
    })
  const to = typed ? endOf(/^[^\s():<>=]*[:<>=]?/) : caret
  if (to === caret) suggestions.push(...termsNamed(typed, vocabulary))
  return suggestions.length ? { of: 'name', typed, from: caret - typed.length, to, suggestions } : null
}

const SHORTEST_VALUE_SEARCH = 4

/** A newcomer types `temporal`, not knowing that the benchmark files it under `type:TR`. */
const termsNamed = (typed: string, vocabulary: Vocabulary) =>
  typed.length < SHORTEST_VALUE_SEARCH
    ? []
    : vocabulary.flatMap(({ name, values }) =>
        values
          .filter(({ value, label = '' }) =>
            ` ${value} ${label}`.toLowerCase().includes(` ${typed.toLowerCase()}`),
          )
          .map(({ value, label = '' }) => {
            const text = `${name}:${written(value)}`
            return { text, insert: text, note: label, isTerm: true }
          }),
      )

/** `out` finds `a.outcome` too. */
const beginsWith = (name: string, typed: string) =>
  `.${name}`.toLowerCase().includes(`.${typed.toLowerCase()}`)

const written = (value: string) => formatQuery({ kind: 'facet', facet: '', values: [value] }).slice(1)

function valuesOf(facet: string, vocabulary: Vocabulary): Vocabulary[number]['values'] {
  const known = vocabulary.find(({ name }) => name.toLowerCase() === facet.toLowerCase())
  if (!known || known.values.length) return known?.values ?? []
  // Few of a run's facets are counted before they are asked for, but their values are always these.
  const [, values = []] =
    Object.entries(RUN_FACET_VALUES).find(([name]) => known.name.endsWith(`.${name}`)) ?? []
  return values.map((value) => ({ value }))
}
