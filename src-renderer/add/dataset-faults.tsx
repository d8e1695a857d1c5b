import { useQuery } from '@tanstack/react-query'
import { formatCount, plural } from '#shared/format'
import { trpc } from '../api/client'
import type { ListedDataset } from '../api/types'
import { Notice } from '../ui/notice'
import styles from './dataset-faults.module.css'
import { problemLine } from './problem-line'

const MAX_LISTED = 100

/** What is missing from a dataset or odd in it. Nothing, when all is well. */
export function DatasetFaults({ dataset }: { dataset: ListedDataset }) {
  const { media, source, problemCount } = dataset
  return (
    <>
      {media.missing > 0 && (
        <Notice
          tone="warning"
          title={`${formatCount(media.missing)} of ${plural(media.total, 'media file')} not found`}
        >
          Captions are shown in their place, where there are any. Put the files under{' '}
          <code>{source.mediaDir ?? source.root}</code> and add it again, or add it with a media folder.
        </Notice>
      )}
      {problemCount > 0 && <Problems dataset={dataset} />}
    </>
  )
}

function Problems({ dataset: { id, source, problemCount, skippedCount } }: { dataset: ListedDataset }) {
  const { data: problems = [], error } = useQuery(trpc.datasets.problems.queryOptions({ dataset: id }))
  const listed = problems.toSorted((a, b) => a.severity.localeCompare(b.severity)).slice(0, MAX_LISTED)
  const lines = new Set(listed.map((problem) => problemLine(problem, source.root)))
  const loss = skippedCount ? `${plural(skippedCount, 'record')} left out` : 'every record kept'
  return (
    <Notice
      tone={skippedCount ? 'warning' : 'neutral'}
      title={`${plural(problemCount, 'problem')} in the files, ${loss}`}
    >
      {error?.message}
      <ul className={styles.problems}>
        {[...lines].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {problemCount > MAX_LISTED && (
        <p>
          These are the first {MAX_LISTED}. <code>memscope audit DATASET</code> lists more.
        </p>
      )}
    </Notice>
  )
}
