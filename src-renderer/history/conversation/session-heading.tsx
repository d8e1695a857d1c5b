import { Disclosure } from '../../ui/disclosure'
import { sessionName } from '../model/clock'
import { useScene } from '../scene'
import styles from './conversation.module.css'
import { EvidenceTag } from './evidence-tag'
import { SessionActions } from './row-actions'

/** `DAY3` says no more than "Day 3". */
const plain = (label: string) => label.replaceAll(/[ _]/g, '').toLowerCase()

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
        {date && plain(date) !== plain(name) && <span>{date}</span>}
        {evidence.sessions.has(position) && (
          <EvidenceTag isLikely={!!isLikely}>{isLikely ? 'Likely evidence' : 'Evidence session'}</EvidenceTag>
        )}
        {id && plain(id) !== plain(name) && <code title={id}>{id}</code>}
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
