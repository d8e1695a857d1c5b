import { words } from '#main/basics/words'
import { findDates } from '../reader/dates'
import { isNegative, withoutDenials } from '../reader/denials'
import type { Statement } from '../reader/statement'
import { excerpt, sentences } from '../reader/text'
import type { Comparison } from './form'
import { itemsOf, NAME_LENGTH, standardised, termsOf, withoutAsides } from './phrase-terms'
import { hasRivals } from './rivals'

const ASKS_FOR_ORDER =
  /\b(?:order(?! (?:a|an|the|from|at)\b|\?)|sequence|rank|sort(?! of)|chronological\w*)\b|顺序|排序/i
const SHIFTS_DATE = /\b(?:before|after) \d/i
const IS_ORDERED = / (?:<|-?>) |→/

/** Side by side in any order, or in order with one word between. */
function standTogether(name: string[], terms: string[]): boolean {
  return terms.some((_, start) => {
    const window = terms.slice(start, start + name.length + 1)
    const isAdjacent = name.every((term) => window.slice(0, name.length).includes(term))
    return isAdjacent || window.filter((term) => name.includes(term)).join() === name.join()
  })
}

/** The terms that a gold sentence only repeats from its question. With "this or that?", they are the answer. */
function echoesIn(gold: string, question: string): string[] {
  const [wanted, asked] = [termsOf(gold), termsOf(question)]
  const echoes = wanted.filter((term) => asked.includes(term))
  return wanted.length > NAME_LENGTH && echoes.length < wanted.length && !/\bor\b/i.test(question)
    ? echoes
    : []
}

const unspaced = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

function missingItems(gold: string, text: string, question: string): string[] {
  // "The Who" has no key words, so every word counts.
  const split = termsOf(gold).length ? termsOf : words
  const [terms, echoes] = [split(text), echoesIn(gold, question)]
  const holds = (item: string): boolean => {
    if (/\p{Script=Han}/u.test(item)) return unspaced(text).includes(unspaced(item))
    const wanted = split(item).filter((term) => !echoes.includes(term))
    const isName = wanted.length > 0 && split(gold).length <= NAME_LENGTH
    return isName ? standTogether(wanted, terms) : wanted.every((term) => terms.includes(term))
  }
  return itemsOf(gold).filter((item) => !holds(item))
}

/** Each item is placed by the first of its terms that no other item has. */
function keepsOrder(gold: string, text: string): boolean {
  const [items, terms] = [itemsOf(gold).map(termsOf), termsOf(text)]
  const isOwn = (term: string) => items.filter((item) => item.includes(term)).length === 1
  const places = items
    .map((item) => terms.findIndex((term) => item.includes(term) && isOwn(term)))
    .filter((place) => place >= 0)
  return places.every((place, index) => place > (places[index - 1] ?? -1))
}

/** The form of every gold that has no other: the reply must affirm its key words, and not among many. */
export function comparePhrase(gold: string, question: string, { text, upshot }: Statement): Comparison {
  const wanted = standardised(withoutAsides(gold) || gold)
  const length = termsOf(wanted).length
  const span = length > NAME_LENGTH ? text : upshot
  const said = standardised(isNegative(gold) ? span : withoutDenials(span, question))
  const quoted = `the gold "${excerpt(gold)}"`
  const wrong = (rationale: string): Comparison => ({ outcome: 'wrong', value: span, rationale })

  const missing = missingItems(wanted, said, question)
  if (missing.length === itemsOf(wanted).length)
    return wrong(`The reply does not affirm the key words of ${quoted}.`)
  if (missing.length)
    return wrong(`The reply does not affirm "${excerpt(missing.join(', '))}" from ${quoted}.`)

  // A long enough text holds any phrase somewhere, so there only the opening sentence counts.
  const answer = [said, ...sentences(said).slice(0, 1)].find(
    (part) => termsOf(part).length <= 30 + 4 * length,
  )
  if (answer === undefined || missingItems(wanted, answer, question).length) {
    return {
      outcome: 'unparsed',
      rationale: `The words of ${quoted} lie deep in a long reply that marks no answer.`,
    }
  }
  if (findDates(gold).length && SHIFTS_DATE.test(answer) && !SHIFTS_DATE.test(wanted)) {
    return wrong(`The reply gives a time before or after ${quoted}.`)
  }
  if (hasRivals(wanted, answer, question))
    return wrong(`The reply gives ${quoted} only among other candidates.`)
  if ((IS_ORDERED.test(gold) || ASKS_FOR_ORDER.test(question)) && !keepsOrder(wanted, answer)) {
    return wrong(`The reply gives the items of ${quoted} in another order.`)
  }
  return { outcome: 'correct', value: span, rationale: `The reply affirms the key words of ${quoted}.` }
}
