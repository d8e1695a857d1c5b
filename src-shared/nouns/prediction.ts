import type { Usage } from './model'
import type { Coverage, Shown } from './shown'

export const FAILURE_KINDS = ['error', 'blocked', 'overflow', 'media'] as const
export type FailureKind = (typeof FAILURE_KINDS)[number]

export interface Failure {
  kind: FailureKind
  message: string
  /** The end of an agent's standard error. */
  log?: string
}

/** What the careful reader found in a reply. */
export interface ExtractedAnswer {
  /** The option's letter when the question has options. */
  value: string
  /** Kept because a later release of a benchmark may give the same option another letter. */
  optionText?: string
  /** The reply says that the history does not hold the answer. */
  isRefusal?: boolean
}

export interface Prediction {
  /** Null exactly when there is a failure. */
  reply: string | null
  failure: Failure | null
  reasoning: string | null
  /** The reply ran into the output limit. */
  isTruncated: boolean
  answer: ExtractedAnswer | null
  usage: Usage | null
  latencyMs: number | null
  /** The reply came from the cache, so it was not paid for again. */
  isCached: boolean
  /** Settings that the model refused, and that the reply was made without. */
  omittedParameters?: string[]
  /** Null when it is not known, or no prompt could be built. */
  shown: Shown | null
  coverage: Coverage
}
