import { z } from 'zod'

const answer = z.string().trim().min(1)

/** A `Gold` of the researcher's making. It replaces the published one whole. */
const correctedGold = z.object({
  answer,
  alternatives: z.array(answer).optional(),
  isRefusal: z.boolean().optional(),
})
export type CorrectedGold = z.infer<typeof correctedGold>

/** One entry of a dataset's gold overlay. */
export const amendment = z.object({
  questionId: z.string(),
  /** It applies only to the question and the published key that it was made on. */
  questionHash: z.string(),
  keyHash: z.string(),
  /** Null excludes the question. */
  gold: correctedGold.nullable(),
  reason: z.string().trim().min(1, 'Say why, for those who will read the scores.').max(2000),
})
export type Amendment = z.infer<typeof amendment>

export const AMENDMENT_STATES = ['corrected', 'excluded', 'stale'] as const
export type AmendmentState = (typeof AMENDMENT_STATES)[number]
