import { formatCount, formatPercent, plural } from '../format'
import type { Coverage } from './shown'

export interface KnownCauses {
  misses: number
  /** Those whose cause is not `unknown`. */
  known: number
}

/** How often a memory put the evidence in the prompt, whatever the model then made of it. */
export interface EvidenceRecall {
  /** The denominator: answerable questions with a reply, whose evidence and prompt are both known. */
  questions: number
  /** Those for which all the evidence reached the prompt, as the original or in a derived form. */
  recalled: number
  /** `recalled / questions`; null when that is 0/0. */
  recall: number | null
  /** They add up to `questions`. */
  counts: Record<Exclude<Coverage, 'unknown'>, number>
  leftOut: { refusal: number; unknown: number }
}

export const describeKnownCauses = ({ misses, known }: KnownCauses): string =>
  `the cause is known for ${formatCount(known)} of ${plural(misses, 'miss', 'misses')}`

export function describeRecall({ recall, recalled, questions, counts, leftOut }: EvidenceRecall): string {
  const derived = counts.derived ? `, ${formatCount(counts.derived)} of them in a derived form` : ''
  const others = [
    leftOut.refusal && plural(leftOut.refusal, 'refusal question'),
    leftOut.unknown && `${formatCount(leftOut.unknown)} whose evidence or prompt is not known`,
  ].filter(Boolean)
  return `${formatPercent(recall)}: all the evidence reached the prompt for ${formatCount(recalled)} of ${plural(questions, 'question')}${derived}${others.length ? `; left out: ${others.join(' and ')}` : ''}`
}
