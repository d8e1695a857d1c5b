import type { Rerun } from '#shared/nouns/probe-finding'
import { navigate, useLocation } from '../state/location'
import { OUTCOME_LOOKS } from '../ui/outcome-badge'
import styles from './probes.module.css'

/** How a question fared in its run's probes. Each opens beside the run at `position`. */
export function Reruns({ reruns, position }: { reruns: Rerun[]; position: number }) {
  const source = useLocation(({ runs }) => runs[position])
  if (!reruns.length || source === undefined) return null
  return (
    <ul className={styles.reruns} aria-label="Probes">
      {reruns.map(({ run, outcome, answer, observation }) => {
        const { icon: Icon, tone } = OUTCOME_LOOKS[outcome]
        return (
          <li key={run.id}>
            <button
              type="button"
              className={styles.rerun}
              title={`Compare with ${run.name}`}
              onClick={() => navigate({ runs: [source, run.id] })}
            >
              <Icon size={12} data-tone={tone} aria-label={outcome} />
              <span className={styles.observation}>{observation}</span>
              <span className={styles.answer}>{answer}</span>
            </button>
          </li>
        )
      })}
    </ul>
  )
}
