import { seededRandom } from '#shared/random'

const VOCABULARY = 30_000
const SENTENCES = 50_000
const SYLLABLES = [...'bcdfghklmnprstvw'].flatMap((consonant) =>
  [...'aeiou'].map((vowel) => consonant + vowel),
)

/** Commoner words are shorter, as in English. */
function wordOf(rank: number): string {
  const syllable = SYLLABLES[rank % SYLLABLES.length] ?? ''
  return rank < SYLLABLES.length ? syllable : `${wordOf(Math.floor(rank / SYLLABLES.length))}${syllable}n`
}

let stock: string[] | undefined

function sentenceStock(): string[] {
  const random = seededRandom('prose')
  // Ranks that are uniform in their logarithm follow Zipf's law, which is what a search index meets.
  const word = () => wordOf(Math.floor(VOCABULARY ** random()))
  return Array.from({ length: SENTENCES }, (_, at) => {
    const words = Array.from({ length: 10 + Math.floor(random() * 22) }, word).join(' ')
    // About as often as in LongMemEval's chats. They widen every string that holds them, in Node and in Python.
    const ending = at % 3000 === 0 ? ' 🙂' : at % 400 === 0 ? ' — “so”' : ''
    return `${words}${ending}.`
  })
}

/** Synthetic text of about 110 characters a sentence. */
export function prose(sentences: number, random: () => number): string {
  stock ??= sentenceStock()
  return Array.from({ length: sentences }, () => stock?.[Math.floor(random() * SENTENCES)]).join(' ')
}
