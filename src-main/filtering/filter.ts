import { compareNaturally, memoize, unique } from '#shared/collections'
import { listSome } from '#shared/format'
import { choosesFacet } from '#shared/query/edit'
import { QueryError } from '#shared/query/parse'
import { type Comparison, type Query, termsOf } from '#shared/query/query'
import type { Columns, FacetColumn } from './columns'
import { counterOf, scopeCounter } from './counting'
import { difference, intersection, itemsAt, type Mask, maskOf, type Rows, rowsOf, union } from './mask'

export interface FacetCounts {
  facet: string
  values: { value: string; label?: string; count: number }[]
}

/** The matching questions that have one value of a facet. */
export interface FacetGroup {
  value: string
  label?: string
  rows: number[]
}

const COMPARISONS: Record<Comparison, (a: number, b: number) => boolean> = {
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '=': (a, b) => a === b,
}

/** One for each dataset, for the sake of `scopeCounter`. */
const everyRow = memoize((texts: string[]): Mask => new Uint8Array(texts.length).fill(1))

/** A query applied to the questions in `scope`. */
export class Filter {
  /** Of terms that may not mean what was intended, such as a mistyped value, which a negation would otherwise hide. */
  readonly warnings: string[] = []
  readonly mask: Mask
  private readonly terms: { term: Query; mask: Mask }[]

  constructor(
    private readonly columns: Columns,
    query: Query,
    private readonly scope: Mask = everyRow(columns.texts),
  ) {
    this.terms = termsOf(query).map((term) => ({ term, mask: this.evaluate(term) }))
    this.mask = intersection([scope, ...this.terms.map(({ mask }) => mask)])
  }

  get rows(): Rows {
    return rowsOf(this.mask)
  }

  /** The matching ones of a list that has an item for every row. */
  pick<Item>(byRow: Item[]): Item[] {
    return itemsAt(byRow, this.rows)
  }

  /** Every name that a query may use, with the values of the facets that are listed. */
  vocabulary(): { name: string; kind: 'facet' | 'number'; values: { value: string; label?: string }[] }[] {
    const { facets, unlisted, numbers } = this.columns
    const valuesOf = (column?: FacetColumn) =>
      column?.values.map((value) => ({ value, label: labelOf(column, value) })) ?? []
    return [
      ...unique([...facets.keys(), ...unlisted.keys()]).map((name) => ({
        name,
        kind: 'facet' as const,
        values: valuesOf(facets.get(name)),
      })),
      ...[...numbers.keys()].map((name) => ({ name, kind: 'number' as const, values: [] })),
    ]
  }

  /** Each facet is counted without its own term, so a count says what choosing that value too would add. */
  facetCounts(): FacetCounts[] {
    const { scope, terms } = this
    const underAll = counterOf(this.mask, scope)
    return [...this.columns.facets].flatMap(([facet, column]) => {
      const others = terms.filter(({ term }) => !choosesFacet(term, facet)).map(({ mask }) => mask)
      const count =
        others.length < terms.length ? counterOf(intersection([scope, ...others]), scope) : underAll
      const [counts, inScope] = [count(column), scopeCounter(scope)(column)]
      const values = column.values
        .map((value, code) => ({ value, label: labelOf(column, value), count: counts[code] ?? 0 }))
        .filter((_, code) => inScope[code])
      if (!column.naming.order) values.sort((a, b) => compareNaturally(a.value, b.value))
      return values.length ? [{ facet, values }] : []
    })
  }

  /** Unlike `facetCounts`, under the whole query. A question with several values is in each of their groups. */
  groupsOf(facet: string): FacetGroup[] {
    const column = this.facetColumn(facet, undefined)
    const rows = column.rowsByValue(this.rows)
    const groups = column.values
      .map((value, code) => ({ value, label: labelOf(column, value), rows: rows[code] ?? [] }))
      .filter((group) => group.rows.length)
    return column.naming.order ? groups : groups.sort((a, b) => compareNaturally(a.value, b.value))
  }

  private evaluate(query: Query): Mask {
    switch (query.kind) {
      case 'text': {
        const text = query.text.toLowerCase()
        return this.where((row) => this.columns.texts[row]?.includes(text))
      }
      case 'facet':
        return this.matchFacet(query)
      case 'compare':
        return this.compare(query)
      case 'not':
        return difference(this.scope, this.evaluate(query.query))
      case 'and':
        return intersection([this.scope, ...query.queries.map((part) => this.evaluate(part))])
      case 'or':
        return union(query.queries.map((part) => this.evaluate(part)))
    }
  }

  private matchFacet({ facet, values, at }: Query & { kind: 'facet' }): Mask {
    const number = named(this.columns.numbers, facet)
    if (number) {
      const word = values.find((value) => !isNumber(value))
      if (word !== undefined) throw new QueryError(`${facet} is a number, and "${word}" is not one.`, at)
      const [numbers, wanted] = [number(), values.map(Number)]
      return this.where((row) => wanted.includes(numbers[row] ?? Number.NaN))
    }
    const column = this.facetColumn(facet, at)
    const known = new Set(column.values)
    const wanted = new Set(
      values.flatMap((typed) => {
        const meant = known.has(typed) ? [typed] : valuesMeant(column, typed)
        if (!meant.length) this.warnings.push(`No question has ${facet}:${typed}.`)
        return meant
      }),
    )
    return column.matching((value) => wanted.has(value))
  }

  private compare({ field, comparison, value, at }: Query & { kind: 'compare' }): Mask {
    const holds = COMPARISONS[comparison]
    const numbers = named(this.columns.numbers, field)?.()
    if (numbers) return this.where((row) => holds(numbers[row] ?? Number.NaN, value))
    const column = this.facetColumn(field, at)
    const words = column.values.filter((text) => !isNumber(text))
    if (words.length === column.values.length)
      throw new QueryError(`${field} is not a number. Write ${field}:value.`, at)
    if (words.length)
      this.warnings.push(
        `${field}${comparison}${value} matches no value that is not a number: ${listSome(words)}.`,
      )
    return column.matching((text) => isNumber(text) && holds(Number(text), value))
  }

  private facetColumn(name: string, at: number | undefined): FacetColumn {
    const { facets, unlisted, numbers } = this.columns
    const column = named(facets, name) ?? named(unlisted, name)?.()
    if (column) return column
    // Every run has facets of its own, which would bury the rest.
    const known = [
      ...facets.keys(),
      ...[...unlisted.keys(), ...numbers.keys()].filter((key) => !key.includes('.')),
    ].join(', ')
    throw new QueryError(`there is no facet "${name}". Put text in quotes, or use one of: ${known}.`, at)
  }

  private where(test: (row: number) => boolean | undefined): Mask {
    return maskOf(this.columns.size, test)
  }
}

const isNumber = (text: string) => text.trim() !== '' && !Number.isNaN(Number(text))

/** The value itself in any case; failing that, those whose name or label starts with it as a whole word. */
function valuesMeant(column: FacetColumn, typed: string): string[] {
  const wanted = typed.toLowerCase()
  const same = column.values.filter((value) => value.toLowerCase() === wanted)
  if (same.length || column.naming.order) return same
  const startsWithIt = (name = '') =>
    name.toLowerCase().startsWith(wanted) && /^([\s_/-]|$)/.test(name.slice(wanted.length))
  return column.values.filter((value) => startsWithIt(value) || startsWithIt(labelOf(column, value)))
}

const labelOf = ({ naming: { labels = {} } }: FacetColumn, value: string) =>
  Object.hasOwn(labels, value) ? labels[value] : undefined

const named = <Value>(map: Map<string, Value>, name: string): Value | undefined =>
  map.get(name) ?? [...map].find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1]
