import type { RetrievalUnit } from './memory'

export const RETRIEVAL_MEASURES = {
  recall: 'Recall',
  precision: 'Precision',
  ndcg: 'nDCG',
  any: 'Any found',
  all: 'All found',
} as const
export type RetrievalMeasures = Record<keyof typeof RETRIEVAL_MEASURES, number>

/** How well a memory ranked the evidence, whether or not it then reached the model. */
export interface RetrievalScores {
  /** Answerable questions whose evidence and ranking are both known. Each measure is a mean over them. */
  questions: number
  /** What counts as one piece of evidence. */
  unit: RetrievalUnit
  at: ({ k: number } & RetrievalMeasures)[]
}
