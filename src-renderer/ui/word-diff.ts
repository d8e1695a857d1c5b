import { diffArrays } from 'diff'

export interface Piece {
  /** Where it starts in the text. */
  at: number
  text: string
  differs: boolean
}

/** Short texts are compared at a glance, and unlike ones would be marked all over. */
const LIKENESS = { fewestWords: 12, leastShared: 0.6 }

/** The work grows with the square of the changes, and a runaway reply has thousands. */
const MOST_CHANGED_WORDS = 1000

const segmenter = new Intl.Segmenter('en', { granularity: 'word' })
const wordsOf = (text: string) => [...segmenter.segment(text)].filter(({ isWordLike }) => isWordLike)

/**
 * Marks the words in which each text departs from the reference, and in the reference those that any of them
 * lacks. A text that is like no other gets null.
 */
export function markDifferences(
  texts: string[],
  reference: number,
  { fewestWords, leastShared } = LIKENESS,
): (Piece[] | null)[] {
  const words = texts.map(wordsOf)
  const base = words[reference] ?? []
  const marks = new Map<number, Set<number>>()
  words.forEach((own, position) => {
    if (position === reference || Math.min(own.length, base.length) < fewestWords) return
    const changes = diffArrays(base, own, {
      comparator: (a, b) => a.segment === b.segment,
      maxEditLength: MOST_CHANGED_WORDS,
    })
    if (!changes) return
    const startsOf = (side: 'added' | 'removed') =>
      changes.flatMap((change) => (change[side] ? change.value.map(({ index }) => index) : []))
    const [added, removed] = [startsOf('added'), startsOf('removed')]
    if (own.length - added.length < leastShared * Math.max(own.length, base.length)) return
    marks.set(position, new Set(added))
    marks.set(reference, new Set([...(marks.get(reference) ?? []), ...removed]))
  })
  return texts.map((text, position) => {
    const marked = marks.get(position)
    return marked ? piecesOf(text, words[position] ?? [], marked) : null
  })
}

/** Marked words that follow each other make one piece, with what stands between them. */
function piecesOf(text: string, words: Intl.SegmentData[], marked: Set<number>): Piece[] {
  const borders = words.flatMap(({ index, segment }, position) => {
    const isMarked = (step: number) => marked.has(words[position + step]?.index ?? -1)
    if (!isMarked(0)) return []
    return [isMarked(-1) ? [] : index, isMarked(1) ? [] : index + segment.length].flat()
  })
  return [0, ...borders]
    .map((at, position) => ({ at, text: text.slice(at, borders[position]), differs: position % 2 === 1 }))
    .filter(({ text }) => text)
}
