import { plural } from '#shared/format'
import { PROBES, type ProbeName } from '#shared/nouns/probe'
import type { Outputs } from '../api/types'
import { LoadingState } from '../ui/empty-state'
import { Checkbox } from '../ui/field'
import form from '../ui/form.module.css'
import styles from './probes.module.css'

const CHANGES: Record<ProbeName, string> = {
  'evidence-only': 'Shows only the evidence',
  'no-history': 'Shows none of the history',
  captions: 'Shows captions in place of media',
  'oracle-history': 'Gives gold answers as the earlier replies',
}

interface OffersProps {
  offers: Outputs['probes']['offers']['offers']
  ticked: ProbeName[]
  isLoading: boolean
  onTick: (probe: ProbeName, isOn: boolean) => void
}

export function Offers({ offers, ticked, isLoading, onTick }: OffersProps) {
  if (isLoading) return <LoadingState label="Finding what can apply…" />
  if (!offers.length) return null
  return (
    <fieldset className={styles.offers} aria-label="Probes">
      {offers.map(({ probe, whyNot, misses, correct }) => (
        <div key={probe} className={styles.offer}>
          <Checkbox
            checked={ticked.includes(probe)}
            disabled={!!whyNot}
            aria-describedby={`offer-${probe}`}
            onChange={(isOn) => onTick(probe, isOn)}
          >
            {PROBES[probe].title}
          </Checkbox>
          <p id={`offer-${probe}`} className={whyNot ? form.note : styles.counts}>
            {whyNot ??
              `${CHANGES[probe]}: ${plural(misses, 'miss', 'misses')}, ${plural(correct, 'correct answer')}`}
          </p>
        </div>
      ))}
    </fieldset>
  )
}
