import styles from './agent-log.module.css'
import { Scroller } from './scroller'

/** The end of an agent's standard error. */
export function AgentLog({ log }: { log: string | undefined }) {
  if (!log) return null
  return (
    <Scroller className={styles.log} label="The agent's log">
      <pre>{log}</pre>
    </Scroller>
  )
}
