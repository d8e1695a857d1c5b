import { useMutation, useQuery } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { formatBytes, formatDateTime, plural } from '#shared/format'
import { REMOVED_RUNS_KEPT_DAYS } from '#shared/nouns/run'
import { trpc } from '../api/client'
import type { Inputs } from '../api/types'
import { restoreRun } from '../library/run-removal'
import { Button } from '../ui/button'
import { ConfirmDialog } from '../ui/confirm-dialog'
import { Notice } from '../ui/notice'
import { Section } from './section'
import styles from './settings.module.css'

type Clearable = Inputs['library']['clear']['what']

export function StorageSettings() {
  const {
    data: storage,
    error,
    refetch,
  } = useQuery(trpc.library.storage.queryOptions(undefined, { staleTime: 0 }))
  const { data: removed = [] } = useQuery(trpc.library.removedRuns.queryOptions())
  const [asked, setAsked] = useState<Clearable | null>(null)
  const close = () => setAsked(null)
  const clear = useMutation(
    trpc.library.clear.mutationOptions({ onSuccess: () => refetch(), onSettled: close }),
  )
  if (!storage) return error && <Notice tone="danger">{error.message}</Notice>

  const { folder, indexes, media, replies, vectors } = storage
  const replyCount = plural(replies.count, 'reply', 'replies')
  const confirming = (what: Clearable) => ({
    status: { isPending: clear.isPending, error: null },
    onConfirm: () => clear.mutate({ what }),
    onClose: close,
  })
  return (
    <Section
      title="Storage"
      about={
        <>
          Your work is kept in <code>{folder}</code>. Downloads are only ever read.
        </>
      }
    >
      <ul className={styles.list}>
        <Store
          title="Indexes"
          about="One for each dataset, deleted when the dataset is removed."
          size={`${plural(indexes.count, 'file')}, ${formatBytes(indexes.bytes)}`}
        />
        <Store
          title="Media cache"
          about="Thumbnails, frames and converted recordings. They are made again when needed."
          size={`${plural(media.count, 'file')}, ${formatBytes(media.bytes)}`}
        >
          <Button
            size="small"
            disabled={!media.count}
            isBusy={clear.isPending && !asked}
            onClick={() => clear.mutate({ what: 'media' })}
          >
            Clear
          </Button>
        </Store>
        <Store
          title="Reply cache"
          about="Replies that were paid for. While they are here, the same request costs nothing."
          size={`${replyCount}, ${formatBytes(replies.bytes)}`}
        >
          <Button size="small" disabled={!replies.count} onClick={() => setAsked('replies')}>
            Clear…
          </Button>
        </Store>
        <Store
          title="Vector cache"
          about="Embeddings that were paid for. While they are here, no text is sent twice."
          size={formatBytes(vectors.bytes)}
        >
          <Button size="small" disabled={!vectors.count} onClick={() => setAsked('vectors')}>
            Clear…
          </Button>
        </Store>
        <Store
          title="Removed runs"
          about={`Each can be restored for ${REMOVED_RUNS_KEPT_DAYS} days.`}
          size={plural(removed.length, 'run')}
        >
          <Button size="small" disabled={!removed.length} onClick={() => setAsked('removed-runs')}>
            Delete…
          </Button>
        </Store>
        {removed.map((run) => (
          <li key={run.id} className={styles.removed} aria-label={run.name}>
            <p>
              {run.name} <span className={styles.quiet}>on {run.dataset}</span>
            </p>
            <span className={styles.quiet}>{formatDateTime(run.removedAt)}</span>
            <Button size="small" variant="ghost" onClick={() => restoreRun(run)}>
              Restore
            </Button>
          </li>
        ))}
      </ul>
      {asked === 'replies' && (
        <ConfirmDialog title={`Clear ${replyCount}?`} action="Clear the cache" {...confirming(asked)}>
          These replies were paid for. Runs keep their own, but a new run that makes the same requests will
          call the model, and pay, again.
        </ConfirmDialog>
      )}
      {asked === 'vectors' && (
        <ConfirmDialog title="Clear the vector cache?" action="Clear the cache" {...confirming(asked)}>
          Runs keep their rankings, but a new run will embed its histories, and pay, again.
        </ConfirmDialog>
      )}
      {asked === 'removed-runs' && (
        <ConfirmDialog
          title={`Delete ${plural(removed.length, 'removed run')}?`}
          action="Delete for good"
          {...confirming(asked)}
        >
          The predictions and verdicts of {removed.map(({ name }) => name).join(', ')} can then no longer be
          restored.
        </ConfirmDialog>
      )}
    </Section>
  )
}

function Store({
  title,
  about,
  size,
  children,
}: {
  title: string
  about: string
  size: string
  children?: ReactNode
}) {
  return (
    <li className={styles.store} aria-label={title}>
      <div>
        <h3>{title}</h3>
        <p className={styles.quiet}>{about}</p>
      </div>
      <span className={styles.quiet}>{size}</span>
      {children}
    </li>
  )
}
