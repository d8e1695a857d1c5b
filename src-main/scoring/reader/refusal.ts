import { keyWords } from '#main/basics/words'
import type { Statement } from './statement'
import { anyOf, sentences, unwrapped } from './text'

const DECLINES = anyOf([
  /(?:\bnot|n't|\bnever) (?:been |ever |\w+ly )?(?:mention|specif|stated?\b|provided|discuss|recorded|say\b)\w*/,
  /(?:\bnot|n't) (?:\w+ ){0,3}(?:information|details?|context|record|evidence)\b/,
  /(?:\bnot|n't) (?:available |given |found |present |included )?in the (?:\w+ )?(?:conversation|history|dialogue|context|memory)/,
  /\b(?:conversations?|history|dialogue|context|memory) do(?:es)?(?: not|n't) (?:contain|include|provide|show|indicate)/,
  /\b(?:no|insufficient|lacks?|lacking) (?:\w+ )?(?:information|mention|record|evidence|indication|context)\b/,
  /\binformation (?:\w+ ){0,3}(?:absent|missing|unavailable|insufficient|not (?:enough|available|given))/,
  /\b(?:cannot|can't|can not|could not|couldn't|unable to|impossible to|no way to) (?:be )?(?:determin|answer|tell|say|know|find|identif|recall|confirm)\w*/,
  /\bI (?:do not|don't) (?:know|recall|remember)|\bI have no idea|\bunanswerable\b|\bnot_mentioned\b/,
  /^(?:\w+ )?(?:unknown|n\/a|not (?:sure|known|available)|unclear)$/,
  /(?:没有|没|未)(?:被|明确)?(?:说明|提到|提及|提供|记录|相关)|无法(?:确定|回答|判断|得知)|不知道|不清楚|信息不足/,
])
const GUESSES = anyOf([
  /\b(?:probably|likely|presumably|maybe|perhaps|my (?:best )?guess|I(?: would|'d) (?:guess|say)|I (?:think|guess|believe))\b/,
  /可能是|应该是|大概|我猜/,
])
const CONTRAST = /,? (?:but|although|though|however)\b|, (?:as|since|because) | \(|;|但/i

/** Words for talking about the history, which name nothing in it. */
const FRAMING = keyWords(`information conversation history dialogue context memory provided given required
  requested available any anywhere answer question based therefore thus however genuinely sorry option correct`)

/** Whether a text names nothing beyond what `known` already does. */
export function addsNothingTo(known: string, text: string): boolean {
  const familiar = new Set([...FRAMING, ...keyWords(known)])
  return keyWords(text).every((word) => familiar.has(word))
}

const declines = (text: string): boolean => DECLINES.test(unwrapped(text))

/** "Not stated in the history" is one. "He did not mention the bill to his wife" is something that happened. */
export const isRefusalOption = (text: string): boolean =>
  declines(text) && addsNothingTo('历史中 对话中 记忆中 信息', unwrapped(text).replace(DECLINES, ' '))

/**
 * A reply refuses when it opens by saying that the answer is not known, or says so later of the very thing asked.
 * "Paris, though the date is not mentioned" is an answer, and so is a refusal followed by a guess.
 */
export function refuses({ upshot }: Statement, question: string): boolean {
  const clauses = sentences(upshot).flatMap((sentence) => sentence.split(CONTRAST))
  const at = clauses.findIndex(
    (clause, index) =>
      declines(clause) && (index === 0 || addsNothingTo(question, unwrapped(clause).replace(DECLINES, ''))),
  )
  return at >= 0 && !clauses.slice(at).some((clause) => GUESSES.test(clause))
}
