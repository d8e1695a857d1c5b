import { stemmer } from 'stemmer'

const CJK = '\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Hangul}ー'
const RUN = new RegExp(`([${CJK}]+)|(?:(?![${CJK}])[\\p{L}\\p{N}\\p{M}])+`, 'gu')

/**
 * The lower-cased words of a text, in order. Chinese, Japanese and Korean give overlapping pairs of characters,
 * which need no dictionary and so come out the same on every machine.
 */
export function words(text: string): string[] {
  const found: string[] = []
  for (const [run, unspaced] of text.normalize('NFKC').toLowerCase().matchAll(RUN)) {
    const characters = [...(unspaced ?? '')]
    if (characters.length < 2) found.push(run)
    for (let at = 1; at < characters.length; at++) found.push(`${characters[at - 1]}${characters[at]}`)
  }
  return found
}

// Words that turn an answer round, such as "not", "before" and "under", are left out on purpose.
const FUNCTION_WORDS = new Set(
  words(`a an the this that these those there here and or but so then than as if also just very of to in on at by
    for from with about into am is are was were be been being do does did have has had can could will would should
    i me my we us our you your he him his she her it its they them their s d ll re ve m
    what which who whom whose when where why how`),
)

/** The stems of the words that carry a text's meaning, in order. */
export const keyWords = (text: string): string[] =>
  words(text)
    .filter((word) => !FUNCTION_WORDS.has(word))
    .map(stemmer)
