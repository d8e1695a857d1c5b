import { z } from 'zod'
import type { Verdict } from './verdict'

const RULINGS = ['correct', 'wrong'] as const
export type Ruling = (typeof RULINGS)[number]

/** The researcher's own verdict. It counts only while the question and its key are those it was given on. */
const override = z.object({
  outcome: z.enum(RULINGS),
  questionHash: z.string(),
  historyHash: z.string(),
  keyHash: z.string(),
})
export type Override = z.infer<typeof override>

/** Of a tag or a subset. */
export const MAX_NAME_LENGTH = 80
export const MAX_TAG_DESCRIPTION_LENGTH = 200

export const errorTagName = z.string().trim().min(1).max(MAX_NAME_LENGTH)

export const errorTag = z.object({
  name: errorTagName,
  description: z.string().trim().max(MAX_TAG_DESCRIPTION_LENGTH),
})
export type ErrorTag = z.infer<typeof errorTag>

/** What the researcher made of one prediction. */
export const review = z.object({
  override: override.nullable(),
  /** Given under the gold overlay's corrected key, and counted only in the scores with the overlay. */
  overlayOverride: override.nullable(),
  errorTags: z.array(errorTagName),
  note: z.string(),
})
export type Review = z.infer<typeof review>

export const NO_REVIEW: Review = { override: null, overlayOverride: null, errorTags: [], note: '' }

/** New values for some fields of one review. Applying patches gives those that undo them. */
export const reviewPatch = review.partial().extend({ questionId: z.string() })
export type ReviewPatch = z.infer<typeof reviewPatch>

/** `confirm` rules as the scorer did, and `withdraw` leaves the verdict to the scorer again. */
export const VERDICT_ACTIONS = [...RULINGS, 'confirm', 'withdraw'] as const
export type VerdictAction = (typeof VERDICT_ACTIONS)[number]

export const MAX_NOTE_LENGTH = 10_000

/** One thing that is done to one prediction or to many. */
export const reviewAction = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('verdict'),
    verdict: z.enum(VERDICT_ACTIONS),
    isUnderOverlay: z.boolean().optional(),
  }),
  z.object({ kind: z.literal('tag'), tag: errorTagName, isOn: z.boolean() }),
  z.object({
    kind: z.literal('note'),
    note: z.string().trim().max(MAX_NOTE_LENGTH),
    /** As a new line of the note, instead of in its place. */
    isAdded: z.boolean().optional(),
  }),
])
export type ReviewAction = z.infer<typeof reviewAction>

/** How the researcher's verdict stands to the scorer's. A new judge may turn one of the first two into the other. */
export const OVERRIDE_STATES = ['overridden', 'confirmed', 'stale'] as const
export type OverrideState = (typeof OVERRIDE_STATES)[number]

/** The scorer's verdict, and whether the researcher found it true. */
export const CONFUSIONS = {
  'true-correct': { scorer: 'correct', researcher: 'correct' },
  'false-correct': { scorer: 'correct', researcher: 'wrong' },
  'false-wrong': { scorer: 'wrong', researcher: 'correct' },
  'true-wrong': { scorer: 'wrong', researcher: 'wrong' },
} as const
export type Confusion = keyof typeof CONFUSIONS

/** Goes wherever a scorer's agreement with the researcher is shown. */
export const AGREEMENT_CAVEAT =
  'The reviewed questions were chosen, not drawn at random, so this does not estimate agreement on the whole run.'

const SCORER_NAMES: Record<Verdict['scorer'], string> = {
  reader: 'the careful reader',
  'typed-match': 'the typed match',
  judge: 'the judge',
  file: "the imported file's verdicts",
}

/** As it stands in a sentence. */
export const describeScorer = (scorer: Verdict['scorer'], judge: string | null): string =>
  scorer === 'judge' && judge ? `the judge ${judge}` : SCORER_NAMES[scorer]
