import { Disclosure } from '../../ui/disclosure'
import { sessionName } from '../model/clock'
import { useScene } from '../scene'
import styles from './conversation.module.css'
import { EvidenceTag } from './evidence-tag'
import { SessionActions } from './row-actions'

export function SessionHeading({ position }: { position: number }) {
  const { strip, evidence, resting } = useScene()
  const { id, date, notes = {} } = strip.sessions[position]?.session ?? {}
  const name = sessionName(strip, position)
  const isLikely = evidence.sessions.get(position)?.likely
  const isAnonymous =
    strip.sessions.length === 1 && !date && !resting.sessions.size && !evidence.sessions.size
  return (
    <div className={styles.session}>
      <div className={styles.heading} hidden={isAnonymous}>
        <h3>{name}</h3>
        {date && date.replaceAll(' ', '').toLowerCase() !== name.replace(' ', '').toLowerCase() && (
          <span>{date}</span>
        )}
        {evidence.sessions.has(position) && (
          <EvidenceTag isLikely={!!isLikely}>{isLikely ? 'Likely evidence' : 'Evidence session'}</EvidenceTag>
        )}
        {id && <code title={id}>{id}</code>}
        <SessionActions position={position} />
      </div>
      {Object.keys(notes).length > 0 && (
        <Disclosure title="Authoring notes, never sent outside an oracle run">
          <dl className={styles.notes}>
            {Object.entries(notes).map(([title, text]) => (
              <div key={title}>
                <dt>{title}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </Disclosure>
      )}
    </div>
  )
}
