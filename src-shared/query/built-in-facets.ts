import { AUDIT_FACET } from '../nouns/finding'
import { PAIR_FACETS } from './query'

/** Queries give these names a meaning of their own, so a dataset cannot use them. A run's facets have a dot. */
export const BUILT_IN_FACETS = [
  ...['type', 'has', 'id', 'history', 'gold', 'subset', 'tag', 'overlay', AUDIT_FACET],
  ...['sessions-back', 'evidence-at', 'marked-sessions-back', 'marked-evidence-at'],
  ...PAIR_FACETS,
]
