import { LRUCache } from 'lru-cache'
import { keyWords } from '#main/basics/words'
import { sum } from '#shared/collections'

export type Terms = Pick<ReadonlySet<string>, 'has'>

// The questions of a history bring the same turns again and again. The size is in characters of text.
const cache = new LRUCache<string, ReadonlySet<string>>({
  maxSize: 8_000_000,
  sizeCalculation: (_, text) => text.length + 1,
  memoMethod: (text) => new Set(keyWords(text)),
})

export const termsOf = (text: string): ReadonlySet<string> => cache.memo(text)

/** Measures what share of a query a text holds, from 0 to 1. A word weighs more the fewer documents hold it. */
export function overlapWith(query: Iterable<string>, documents: Terms[]): (terms: Terms) => number {
  const weighted = [...query].map((term) => {
    const holders = documents.filter((document) => document.has(term)).length
    return { term, weight: Math.log(1 + documents.length / Math.max(holders, 1)) }
  })
  const total = sum(weighted.map(({ weight }) => weight))
  return (terms) =>
    weighted.reduce((held, { term, weight }) => (terms.has(term) ? held + weight : held), 0) / (total || 1)
}

/** The item with the highest score above zero. The later one wins a tie. */
export function best<Item>(
  items: Item[],
  scoreOf: (item: Item) => number,
): { item: Item; score: number } | undefined {
  let leader: { item: Item; score: number } | undefined
  for (const item of items) {
    const score = scoreOf(item)
    if (score > 0 && score >= (leader?.score ?? 0)) leader = { item, score }
  }
  return leader
}
