import { useQuery } from '@tanstack/react-query'
import { formatCount, formatMoment, plural } from '#shared/format'
import { describeSystem } from '#shared/nouns/memory'
import { isProbe } from '#shared/nouns/probe'
import { trpc } from '../api/client'
import { openDataset } from '../state/location'
import styles from './overview.module.css'
import { Part } from './part'

/** By date, never by score: runs may differ in their questions and their scorer. */
export function RunsSoFar({ dataset }: { dataset: number }) {
  const { data } = useQuery(trpc.runs.list.queryOptions())
  if (!data) return null
  const runs = data.filter((run) => run.datasetId === dataset && !isProbe(run)).reverse()
  return (
    <Part title="Runs so far" aside={runs.length > 1 && <span className={styles.note}>latest first</span>}>
      {runs.length === 0 && <p className={styles.note}>None yet. The built-in baselines need no key.</p>}
      {runs.map(
        ({ id, name, config, createdAt, standing: { headline, total, overrides }, hasDatasetChanged }) => (
          <button
            key={id}
            type="button"
            className={styles.run}
            title={`${headline.text} ${headline.label}\nStarted ${formatMoment(createdAt)}`}
            onClick={() => openDataset(dataset, { runs: [id], tab: 'summary' })}
          >
            <span>{name}</span>
            <b>{headline.text}</b>
            <span className={styles.note}>
              {hasDatasetChanged && 'Dataset changed since · '}
              {describeSystem(config)}
            </span>
            <span className={styles.note}>
              {headline.basis !== 'unscored' && `${headline.basis}, `}
              {overrides.count > 0 &&
                headline.basis !== 'official' &&
                `${plural(overrides.count, 'override')}, `}
              n = {formatCount(total)}
            </span>
          </button>
        ),
      )}
    </Part>
  )
}
