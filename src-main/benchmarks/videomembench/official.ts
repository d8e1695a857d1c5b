// The authors' rules for reading a reply, faults included.

import { isObject } from '#shared/collections'
import type { Answered, KeyedQuestion, Reading } from '../benchmark'
import { wholeWord } from '../kit/python-text'

const LONE_LETTER = new RegExp(wholeWord('[A-H]'), 'giu')
const TRUTH_WORD = new RegExp(wholeWord('true|false|yes|no'), 'giu')
const TAIL_LENGTH = 200

/** The authors' rule for choice turns. It reads the article "a" as A, and "I'd" as D. */
export function officialLetter(reply: string): string | null {
  const boxed = /\\boxed\{\s*([A-H])\s*\}/i.exec(reply)?.[1]
  // Their rules for a quoted and for a bare letter find nothing that the last one does not.
  return (boxed ?? letterInJson(reply) ?? reply.match(LONE_LETTER)?.[0])?.toUpperCase() ?? null
}

function letterInJson(reply: string): string | undefined {
  let value: unknown
  try {
    value = JSON.parse(reply)
  } catch {
    return undefined
  }
  if (isObject(value)) value = [value.answer, value.pred, value.choice].find(isTruthyInPython)
  if (Array.isArray(value) && value.length === 1) value = value[0]
  return typeof value === 'string' ? /^[A-H]$/i.exec(value.trim())?.[0] : undefined
}

const isTruthyInPython = (value: unknown) =>
  value && (typeof value !== 'object' || Object.keys(value).length > 0)

/** The authors' rule for true or false, which ignores negation. Null where it leaves the turn to the judge. */
export function officialTruth({ facets, gold }: KeyedQuestion, reply: string): Reading | null {
  if (facets.type !== 'true_or_false_question' || !/^(true|yes|t|y|false|no|f|n)$/i.test(gold.answer))
    return null
  const box = [...reply.matchAll(/\\boxed\s*\{([^{}]*)\}/g)].at(-1)?.[1]
  const answer = (box ?? [...reply.trim()].slice(-TAIL_LENGTH).join('')).match(TRUTH_WORD)?.at(-1)
  return answer ? { answer, score: Number(affirms(answer) === affirms(gold.answer)) } : null
}

const affirms = (word: string) => /^[ty]/i.test(word)

export function readOfficially({ question, reply, judgement }: Answered): Reading | null {
  if (question.options) {
    const answer = officialLetter(reply)
    return { answer, score: Number(answer === question.gold.answer) }
  }
  const judged = judgement?.score ?? null
  return officialTruth(question, reply) ?? (judged === null ? null : { answer: reply, score: judged })
}
