import type { Span } from './history'
import type { PartRef, TurnRange } from './references'
import type { ZoomPath } from './zoom'

export type Place =
  | ({ kind: 'turns' } & TurnRange)
  | ({ kind: 'part' } & PartRef)
  /** A picture or recording of the question itself, or of one of its options. */
  | { kind: 'question'; option?: string }

export const DROP_REASONS = {
  'after-cutoff': 'after the cut-off',
  'not-recalled': 'left out by the memory',
  'over-limit': 'trimmed to fit the model',
  modality: 'not part of this input',
  'missing-media': 'file missing',
} as const
export type DropReason = keyof typeof DROP_REASONS

export const DERIVED_FORMS = ['caption', 'summary', 'agent-memory'] as const

/** With a span, only that stretch of the turns' recording. */
export type Retrieved = TurnRange & { score?: number; span?: Span }

export interface Derived {
  place: Place
  form: (typeof DERIVED_FORMS)[number]
  text: string
  /** The stretch of a recording that a caption covers, where that is not all of it. */
  span?: Span
  /** The model that wrote a caption. The dataset's own have none. */
  writer?: string
  /** A model-written caption is kept even where the original, or frames of it, went with it. */
  isBesideOriginal?: true
  /** A rewrite of a summary ran into the output limit. */
  wasCutOff?: true
}

/** What reached the model, as ranges: a list of turns would cost 38 KB a prediction at 256K tokens. */
export interface Shown {
  /** What a retrieving memory picked, best first. Being retrieved does not mean being sent. */
  retrieved?: Retrieved[]
  /** Only `retrieved` is known, as in an imported run: the lists below are empty, and say nothing. */
  isSentUnknown?: true
  /** Turns sent as the original, apart from those of their parts that are listed below. */
  sent: TurnRange[]
  /** Footage in a sent turn reaches the model at these moments only, counted from the start of the turn. */
  frames?: (PartRef & { offsetsMs: number[] })[]
  /** Sent only in another form, whose text is kept. A cue reaches the model only if it is listed here. */
  derived: Derived[]
  dropped: { place: Place; reason: DropReason }[]
  /** How a zooming model came by its frames. */
  zoom?: ZoomPath
}

/** How much of a question's evidence reached the model. */
export const COVERAGES = ['shown', 'derived', 'partial', 'not-shown', 'unknown'] as const
export type Coverage = (typeof COVERAGES)[number]
