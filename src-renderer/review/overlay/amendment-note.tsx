import { KeyRound, X } from 'lucide-react'
import { IconButton } from '../../ui/button'
import styles from './overlay.module.css'
import { type ListedAmendment, useOverlay, useWithdrawal } from './use-overlay'

/** What the overlay says of a question's gold, if anything. */
export function AmendmentNote({ dataset, id }: { dataset: number; id: string }) {
  const amendment = useOverlay(dataset).data?.find(({ questionId }) => questionId === id)
  const withdraw = useWithdrawal(dataset)
  if (!amendment) return null
  return (
    <div className={styles.note}>
      <KeyRound size={13} />
      <p>
        <strong>{describeAmendment(amendment)}</strong> {amendment.reason}
      </p>
      <IconButton size="small" icon={X} label="Take it out of the overlay" onClick={() => withdraw(id)} />
    </div>
  )
}

function describeAmendment({ state, corrected }: ListedAmendment): string {
  if (state === 'stale') return "The overlay's entry is stale: the question or its key has changed since."
  return corrected
    ? `The overlay corrects the gold to “${corrected}”.`
    : 'The overlay excludes this question.'
}
