import { keysOf } from '../collections'
import { LURES } from '../nouns/cause-facts'
import { CONFUSIONS, OVERRIDE_STATES } from '../nouns/review'
import { COVERAGES } from '../nouns/shown'
import { CAUSES, OUTCOMES, SCORERS } from '../nouns/verdict'

/** The facets of every run, each with its values in order. Those without any take theirs from the run. */
export const RUN_FACET_VALUES = {
  outcome: OUTCOMES,
  cause: keysOf(CAUSES),
  evidence: [...COVERAGES, 'refusal'],
  lure: keysOf(LURES),
  tag: [],
  override: OVERRIDE_STATES,
  reviewed: ['yes', 'no'],
  scorer: SCORERS,
  confusion: keysOf(CONFUSIONS),
  overlay: [...OUTCOMES, 'excluded'],
  readings: ['agree', 'differ'],
  file: ['agree', 'differ'],
  letter: [],
  'gold-letter': [],
  judges: ['agree', 'disagree'],
} satisfies Record<string, readonly string[]>

export type RunFacet = keyof typeof RUN_FACET_VALUES
