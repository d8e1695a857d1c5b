import { ChevronRight } from 'lucide-react'
import { unique } from '#shared/collections'
import type { Shown } from '#shared/nouns/shown'
import styles from './prediction.module.css'

const TITLES = { summary: 'The summary it read', 'agent-memory': 'The agent’s memories' }

/** What a memory wrote in place of the history. */
export const MemoryNotes = ({ shown }: { shown: Shown }) =>
  Object.entries(TITLES).map(([kind, title]) => {
    const texts = unique(shown.derived.flatMap(({ form, text }) => (form === kind ? text : [])))
    return (
      texts.length > 0 && (
        <details key={kind} className={styles.reasoning}>
          <summary>
            {title} <ChevronRight size={12} />
          </summary>
          {texts.join('\n\n')}
        </details>
      )
    )
  })
