import { keyWords } from '#main/basics/words'
import { mean, unique } from '#shared/collections'

const K1 = 1.2
const B = 0.75

/**
 * Okapi BM25 with Lucene's weights and defaults. Search libraries add boosts of their own, and this must be the
 * formula that a paper can cite.
 */
export function bm25Index(texts: string[]): (query: string) => number[] {
  const documents = texts.map(keyWords)
  const meanLength = mean(documents.map(({ length }) => length)) ?? 0
  const postings = new Map<string, Map<number, number>>()
  documents.forEach((terms, document) => {
    for (const term of terms) {
      const counts = postings.get(term) ?? new Map<number, number>()
      postings.set(term, counts.set(document, (counts.get(document) ?? 0) + 1))
    }
  })
  const damping = documents.map(({ length }) => K1 * (1 - B + (B * length) / meanLength))

  return (query) => {
    const scores = texts.map(() => 0)
    for (const counts of unique(keyWords(query)).flatMap((term) => postings.get(term) ?? [])) {
      const rarity = Math.log(1 + (texts.length - counts.size + 0.5) / (counts.size + 0.5))
      for (const [document, count] of counts)
        scores[document] = (scores[document] ?? 0) + (rarity * count) / (count + (damping[document] ?? 0))
    }
    return scores
  }
}
