import { useQuery } from '@tanstack/react-query'
import { formatDateTime } from '#shared/format'
import { describeSystem } from '#shared/nouns/memory'
import { isProbe } from '#shared/nouns/probe'
import { trpc } from '../api/client'
import { describeBasis } from '../library/describe-headline'
import { openDataset } from '../state/location'
import { classes } from '../ui/classes'
import form from '../ui/form.module.css'
import styles from './overview.module.css'
import { Part } from './part'

/** By date, never by score: runs may differ in their questions and their scorer. */
export function RunsSoFar({ dataset }: { dataset: number }) {
  const { data } = useQuery(trpc.runs.list.queryOptions())
  if (!data) return null
  const runs = data.filter((run) => run.datasetId === dataset && !isProbe(run)).reverse()
  return (
    <Part title="Runs so far" aside={runs.length > 1 && <span className={form.note}>latest first</span>}>
      {runs.length === 0 && <p className={form.note}>None yet. The built-in baselines need no key.</p>}
      {runs.map(({ id, name, config, createdAt, standing, hasDatasetChanged }) => (
        <button
          key={id}
          type="button"
          className={classes(form.line, styles.run)}
          title={`${standing.headline.text} ${standing.headline.label}\nStarted ${formatDateTime(createdAt)}`}
          onClick={() => openDataset(dataset, { runs: [id], tab: 'summary' })}
        >
          <span>{name}</span>
          <b>{standing.headline.text}</b>
          <span className={form.note}>
            {hasDatasetChanged && 'Dataset changed since · '}
            {describeSystem(config)}
          </span>
          <span className={form.note}>{describeBasis(standing)}</span>
        </button>
      ))}
    </Part>
  )
}
