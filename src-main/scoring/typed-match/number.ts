import { keyWords, words } from '#main/basics/words'
import { replaceDates } from '../reader/dates'
import { withoutDenials } from '../reader/denials'
import { withDigits } from '../reader/numerals'
import {
  type FoundQuantity,
  findQuantities,
  formatQuantity,
  isSameQuantity,
  type Quantity,
} from '../reader/quantities'
import { addsNothingTo } from '../reader/refusal'
import { bySingleValue, type Form } from './form'

const LEAD_IN = /^(?:about|around|approximately|roughly|nearly|in|for) |^[~约]/i
const ASKS_FOR_AMOUNT = /\bhow (?:many|much|long|old)\b|多少|几/i
/** Numbers that name something rather than count it. */
const LABELS =
  /\b(?:session|step|round|turn|image|photo|video|clip|day)s? \d{1,4}\b|^\d{1,2}[.)] (?=.*\n)|(?<=\n)\d{1,2}[.)] /gim
/** In "3 or 4 days", neither number may be set aside for lacking a unit or echoing the question. */
const ALTERNATIVES = /\d(?:\D{0,12}(?: or |或)\D{0,12}| ?(?:-|to|到) ?\$?)\d|between \$?\d/i
const WORKING = /[\d$(][\d$.,()+\-*×x/ ]{2,120}= ?/g

/** "38 subjects" is a number when subjects are what is counted. "Two dogs" as a description is a phrase. */
function goldQuantity(gold: string, question: string): Quantity | undefined {
  const [found, ...others] = findQuantities(gold.replace(LEAD_IN, ''))
  if (!found || found.before || others.length || /\d/.test(found.rest)) return undefined
  const isCounted = ASKS_FOR_AMOUNT.test(question) && found.rest.trim().split(' ').length <= 2
  return isCounted || addsNothingTo(`${question} ago time`, found.rest) ? found.quantity : undefined
}

/** Keeps those that pass, unless none does. */
function preferring<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  const passing = items.filter(test)
  return passing.length ? passing : items
}

/** A number with each word beside it, by which "my 2 garages" and "locker 4" are known for echoes of the question. */
function inContext({ quantity, before, rest }: FoundQuantity): string[] {
  const number = formatQuantity(quantity)
  const named = keyWords(/\p{L}+ ?$/u.exec(before)?.[0] ?? '').slice(-1)
  return [`${number} ${words(rest.slice(0, 20))[0]}`, ...named.map((name) => `${name} ${number}`)]
}

export const number: Form = (gold, question) => {
  const wanted = goldQuantity(gold, question)
  if (!wanted) return undefined
  const isYear = /^(?:in )?(?:19|20)\d\d\.?$/i.test(gold)
  const withoutDates = (text: string) => replaceDates(text, ({ year }) => (isYear && year ? `${year}` : '…'))
  const echoes = new Set(findQuantities(withoutDates(question)).flatMap(inContext))
  const isFresh = (found: FoundQuantity) => !inContext(found).some((pair) => echoes.has(pair))
  const isSameKind = ({ quantity }: FoundQuantity) =>
    !wanted.unit || quantity.unit?.measure === wanted.unit.measure

  function read(span: string): Quantity[] {
    const affirmed = withoutDates(withoutDenials(span, question)).replace(WORKING, '')
    // A label is the answer only when it is all there is: "Day 3".
    const given = findQuantities(words(affirmed).length > 2 ? affirmed.replace(LABELS, '') : affirmed)
    const meant = ALTERNATIVES.test(withDigits(affirmed))
      ? given
      : preferring(preferring(given, isFresh), isSameKind)
    return meant.map(({ quantity }) => quantity)
  }

  return bySingleValue({
    noun: 'number',
    gold,
    read,
    matches: (quantity) => isSameQuantity(quantity, wanted),
    show: formatQuantity,
  })
}
