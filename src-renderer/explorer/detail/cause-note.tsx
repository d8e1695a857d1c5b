import { formatCount } from '#shared/format'
import {
  type CauseFacts,
  describeFate,
  describeLure,
  describePlace,
  type EvidenceFact,
} from '#shared/nouns/cause-facts'
import { CAUSES } from '#shared/nouns/verdict'
import { navigate } from '../../state/location'
import { Disclosure } from '../../ui/disclosure'
import { Joined } from '../../ui/joined'
import { LinkButton } from '../../ui/link-button'
import styles from './cause-note.module.css'

const SHORT_LIST = 3

/** Why a prediction missed, and the stored facts that say so. */
export function CauseNote({ facts }: { facts: CauseFacts }) {
  const { cause, evidence, wrongParents, lure, whyUnknown } = facts
  // These two have lines of their own.
  const also = facts.also.filter((other) => other !== 'lure' && other !== 'wrong-parent')
  const lacking = evidence.filter(({ exposure }) => exposure !== 'original')
  const listed = lacking.slice(0, SHORT_LIST)
  // Where all was sent, the cause says as much, and the map shows where.
  const rest = lacking.length ? evidence.filter((fact) => !listed.includes(fact)) : []
  return (
    <section className={styles.note} aria-label="Cause">
      <p className={styles.cause} data-cause>
        {cause === 'unknown' && whyUnknown ? 'The cause is not known.' : CAUSES[cause]}
      </p>
      {whyUnknown && <p>{whyUnknown}</p>}
      <EvidenceList facts={rest.length === 1 ? evidence : listed} />
      {rest.length > 1 && (
        <Disclosure title={`${formatCount(rest.length)} more pieces of evidence`}>
          <EvidenceList facts={rest} />
        </Disclosure>
      )}
      {wrongParents.length > 0 && (
        <p>
          It builds on a miss:{' '}
          <Joined>
            {wrongParents.map((id) => (
              <LinkButton key={id} onClick={() => navigate({ question: id })}>
                {id}
              </LinkButton>
            ))}
          </Joined>
        </p>
      )}
      {lure && <p>{describeLure(lure)}</p>}
      {also.length > 0 && (
        <p>
          Also applies:{' '}
          <Joined>
            {also.map((other) => (
              <span key={other} title={CAUSES[other]}>
                {other}
              </span>
            ))}
          </Joined>
        </p>
      )}
    </section>
  )
}

function EvidenceList({ facts }: { facts: EvidenceFact[] }) {
  return facts.map((fact) => (
    <p key={describePlace(fact) + describeFate(fact)}>
      <span className={styles.place}>{describePlace(fact)}</span> {describeFate(fact)}
    </p>
  ))
}
