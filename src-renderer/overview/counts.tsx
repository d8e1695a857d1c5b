import { formatCount, plural } from '#shared/format'
import { MEDIA_NAMES } from '#shared/nouns/history'
import type { ListedDataset, Outputs } from '../api/types'
import form from '../ui/form.module.css'
import styles from './overview.module.css'

type Figures = Outputs['overview']['figures']

export function Counts({
  dataset: { questions, histories, media },
  figures,
}: {
  dataset: ListedDataset
  figures: Figures
}) {
  const { keyed, withOptions, sessions, turns, mediaFiles } = figures
  const share = (count: number) => (count === questions ? 'all' : count ? formatCount(count) : 'none')
  const kinds = mediaFiles.map(({ kind, count }) => plural(count, MEDIA_NAMES[kind])).join(', ')
  const missing = media.missing
    ? `; ${media.missing === media.total ? 'all' : formatCount(media.missing)} missing`
    : ''
  return (
    <dl className={styles.counts}>
      <Count
        name="Questions"
        value={questions}
        note={`${share(keyed)} with gold${withOptions ? `, ${share(withOptions)} with options` : ''}`}
      />
      <Count
        name="Histories"
        value={histories}
        note={`${plural(Math.round((questions / histories) * 10) / 10, 'question')} on average`}
      />
      <Count name="Sessions in a history" value={sessions.median} note={rangeOf(sessions)} />
      <Count name="Turns in a history" value={turns.median} note={rangeOf(turns)} />
      <Count
        name="Media files"
        value={media.total}
        note={kinds ? kinds + missing : 'the dataset names none'}
      />
    </dl>
  )
}

const rangeOf = ({ least, most }: Figures['turns']) =>
  least === most ? 'the same in all' : `median; ${formatCount(least)} to ${formatCount(most)}`

function Count({ name, value, note }: { name: string; value: number; note: string }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd className={styles.figure}>{formatCount(value)}</dd>
      <dd className={form.note}>{note}</dd>
    </div>
  )
}
