import { formatCount } from '#shared/format'
import { OUTCOMES, type Outcome } from '#shared/nouns/verdict'
import { chosenValues, toggleFacetValue } from '#shared/query/edit'
import { navigate, useEditableWhere } from '../state/location'
import { Badge } from '../ui/badge'
import { OUTCOME_LOOKS } from '../ui/outcome-badge'
import styles from './run-bar.module.css'

export function OutcomeFilters({ facet, counts }: { facet: string; counts: Record<Outcome, number> }) {
  const where = useEditableWhere()
  const chosen = chosenValues(where, facet)
  return (
    <span className={styles.outcomes}>
      {OUTCOMES.filter((outcome) => counts[outcome] > 0 || chosen.includes(outcome)).map((outcome) => {
        const { icon, tone, meaning } = OUTCOME_LOOKS[outcome]
        return (
          <button
            key={outcome}
            type="button"
            className={styles.outcome}
            data-tone={tone}
            title={`${meaning}. Counted over the whole run.`}
            aria-pressed={chosen.includes(outcome)}
            onClick={() => navigate({ where: toggleFacetValue(where, facet, outcome), question: null })}
          >
            <Badge icon={icon} tone={tone}>
              {formatCount(counts[outcome])} {outcome}
            </Badge>
          </button>
        )
      })}
    </span>
  )
}
