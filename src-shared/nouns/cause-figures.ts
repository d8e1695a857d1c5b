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

/** Empty when no question is. */
export const describeLeftOut = ({ leftOut: { refusal, unknown } }: EvidenceRecall): string =>
  [
    refusal && plural(refusal, 'refusal question'),
    unknown && `${plural(unknown, 'question')} whose evidence or prompt is not known`,
  ]
    .filter(Boolean)
    .join(', and ')

export function describeRecall(figures: EvidenceRecall): string {
  const { recall, recalled, questions, counts } = figures
  const derived = counts.derived ? `, ${formatCount(counts.derived)} of them in a derived form` : ''
  const leftOut = describeLeftOut(figures)
  return `${formatPercent(recall)}: all the evidence reached the prompt for ${formatCount(recalled)} of ${plural(questions, 'question')}${derived}${leftOut && `; left out: ${leftOut}`}`
}
