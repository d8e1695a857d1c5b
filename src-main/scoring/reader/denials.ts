import { anyOf } from './text'

const CLAUSE_BREAK = /(,(?!\d{3})|[;\n。]|[.!?] | \((?=\w\w)| but | because |而是|但是?)/

const REJECTION = anyOf([
  /\b(?:is|are|was|be|seems) (?:wrong|incorrect|ruled out|unlikely|outdated)\b/,
  /(?:\bnot|n't) (?:be )?(?:correct|right|it|the (?:\w+ )?answer)\b|\b(?:rule out|eliminate|exclude)\b/,
  /不对|不正确|错误|排除|不符/,
])
const NEGATED_VERB =
  /\b(?:is|are|was|were|do|does|did|has|have|had|could|would|will|can) ?not\b(?! only)|n't\b|\bnever\b|没有/i
const EXCLUSION =
  /\b(?:not(?! only)|no longer|neither|nor|rather than|instead of|other than|except)\b|不是|并非|而非|不选/i

export const rejects = (text: string): boolean => REJECTION.test(text)

export const isNegative = (text: string): boolean => NEGATED_VERB.test(text) || EXCLUSION.test(text)

/**
 * A text without what it denies: "B, not A" keeps B alone. To a negative question ("Where has she not been?") a
 * negated verb is how the answer is given, so there it stays.
 */
export function withoutDenials(text: string, question: string): string {
  const expectsNegation = isNegative(question)
  const affirmed = (clause: string): string => {
    if (rejects(clause)) return ''
    if (NEGATED_VERB.test(clause)) return expectsNegation ? clause : ''
    return clause.split(EXCLUSION)[0] ?? ''
  }
  return text
    .replace(/\banything but\b/gi, 'not')
    .split(CLAUSE_BREAK)
    .map(affirmed)
    .join('')
}
