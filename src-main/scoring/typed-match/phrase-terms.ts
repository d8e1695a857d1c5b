import { keyWords, words } from '#main/basics/words'
import { formatDate, replaceDates } from '../reader/dates'
import { withDigits } from '../reader/numerals'

/** A phrase of up to this many terms is a name, whose words must stand together. A longer one is a sentence. */
export const NAME_LENGTH = 3

/** With numbers, dates and negations in one spelling. */
export const standardised = (text: string): string =>
  withDigits(replaceDates(text, formatDate)).replace(/n't\b/g, ' not')

export const withoutAsides = (text: string): string => text.replace(/ ?\([^()]{0,200}\)/g, '')

/** Key words, in which a sign or a decimal point is spelled as a letter so as to stay part of its number. */
export const termsOf = (text: string): string[] =>
  keyWords(text.replace(/(?<=\d)\.(?=\d)/g, 'p').replace(/(?<![\w)])-(?=\d)/g, 'm'))

/** The members of a list, or the clauses of a sentence. */
export const itemsOf = (text: string): string[] =>
  text
    .split(/[,;\n、/→]| (?:and|or|&|<|-?>) |和|或者?/i)
    .filter((item) => words(item).length)
    .map((item) => item.trim())
