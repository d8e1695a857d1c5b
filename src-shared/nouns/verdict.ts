export const OUTCOMES = [
  'correct',
  'wrong',
  'unparsed',
  'failed',
  'judge-failed',
  'no-key',
  'pending',
] as const
export type Outcome = (typeof OUTCOMES)[number]

/** Outcomes that say something about the model, and so count towards accuracy. */
export const isScored = (outcome: Outcome): boolean => outcome === 'correct' || isMiss(outcome)

export const isMiss = (outcome: Outcome): boolean => outcome === 'wrong' || outcome === 'unparsed'

/**
 * `reader` read an option; `typed-match` compared free text, which is no benchmark's official rule;
 * `file` is the verdict that came with an imported reply.
 */
export const SCORERS = ['reader', 'typed-match', 'judge', 'file'] as const

export interface Verdict {
  outcome: Exclude<Outcome, 'failed' | 'pending'>
  /** From 0 to 1; null unless the outcome is scored. Only 1 is `correct`. */
  score: number | null
  scorer: (typeof SCORERS)[number]
  /** The judging model, as `provider/name`. */
  judge?: string
  /** For a judge, its whole reply. */
  rationale: string
}

/** In order of precedence: a miss gets the first that applies. */
export const CAUSES = {
  'reply-truncated': 'The reply ran into the output limit.',
  unparsed: 'No answer could be read from the reply.',
  'missed-refusal': 'The history does not hold the answer, yet the model gave one.',
  'evidence-not-shown': 'None of the evidence reached the prompt.',
  'evidence-partial': 'Only some of the evidence reached the prompt.',
  'wrong-parent': 'The question builds on an earlier answer that was wrong.',
  'evidence-derived': 'Some evidence reached the prompt only as a caption, a summary or an agent’s memory.',
  'false-refusal': 'The model declined, although the question can be answered.',
  lure: 'The model gave an intrusion option, the trap or the outdated value.',
  'evidence-shown': 'The evidence was in the prompt, and the model missed it.',
  unknown: 'The evidence, or what the model was shown, is not known.',
} as const
export type Cause = keyof typeof CAUSES
