import { seededRandom } from '#main/basics/random'

const VOCABULARY = 30_000
const SENTENCES = 50_000
/** Roughly in English proportions. */
const LETTERS = 'eeeeeetttttaaaaooooiiiinnnnssshhhrrrddllccuumwfgypbvk'

/** Commoner words are shorter, as in English. */
function wordOf(rank: number): string {
  const random = seededRandom(rank)
  const length = 2 + Math.floor(Math.log(rank + 1) * 0.5 + random() * 2)
  return Array.from({ length }, () => LETTERS[Math.floor(random() * LETTERS.length)]).join('')
}

let stock: string[] | undefined

function sentenceStock(): string[] {
  const random = seededRandom('prose')
  const vocabulary = Array.from({ length: VOCABULARY }, (_, rank) => wordOf(rank))
  // Ranks that are uniform in their logarithm follow Zipf's law, which is what a search index meets.
  const word = () => vocabulary[Math.floor(VOCABULARY ** random()) - 1]
  return Array.from({ length: SENTENCES }, (_, at) => {
    const words = Array.from({ length: 9 + Math.floor(random() * 21) }, word).join(' ')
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
