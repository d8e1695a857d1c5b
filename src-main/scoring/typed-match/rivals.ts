import { words } from '#main/basics/words'
import { addsNothingTo } from '../reader/refusal'
import { sentences } from '../reader/text'
import { itemsOf, NAME_LENGTH, termsOf, withoutAsides } from './phrase-terms'

const OPPOSITES = ['before after', 'left right', 'earlier later', 'above below', 'more less'].map(termsOf)
const OR = /\bor\b|或/i
const AND = /\band\b|[和、/]/i
const NEXT_LIST_LINE = /\n(?:- |\d{1,2}[.)] )?/g

/** Whether a text that holds the gold holds it only as one candidate among others. */
export function hasRivals(gold: string, text: string, question: string): boolean {
  const wanted = new Set(termsOf(gold))
  const goldItems = itemsOf(gold).length
  const isName = wanted.size <= NAME_LENGTH

  const touchesGold = (item: string) => termsOf(item).some((term) => wanted.has(term))
  const isGold = (item: string) => termsOf(item).every((term) => wanted.has(term))
  const isCandidate = (item: string) =>
    !isGold(item) && words(item).length <= NAME_LENGTH + 1 && !addsNothingTo(question, item)

  function listsRivals(sentence: string): boolean {
    const items = itemsOf(sentence)
    if (!items.some(touchesGold) || items.length <= goldItems || items.every(isGold)) return false
    if (isName && OR.test(sentence) && !OR.test(gold)) return true
    const isBareList = items.some(isGold) && items.every((item) => isGold(item) || isCandidate(item))
    if (isBareList && AND.test(sentence)) return true
    // A single item after a comma is a gloss, as in "Paris, France".
    const rivals = items.filter((item) => isCandidate(item) && (isBareList || !touchesGold(item)))
    return rivals.length >= Math.max(2, goldItems)
  }

  const said = new Set(termsOf(text))
  const isBothWays = (pair: string[]) =>
    pair.every((term) => said.has(term)) && pair.filter((term) => wanted.has(term)).length === 1
  if (isName && OPPOSITES.some(isBothWays)) return true
  return sentences(withoutAsides(text).replace(NEXT_LIST_LINE, ', ')).some(listsRivals)
}
