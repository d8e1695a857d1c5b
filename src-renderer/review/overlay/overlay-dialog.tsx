import { useMutation } from '@tanstack/react-query'
import { FileDown, FileUp, KeyRound, X } from 'lucide-react'
import { useRef, useState } from 'react'
import { formatCount, plural } from '#shared/format'
import { client, trpc } from '../../api/client'
import type { Outputs } from '../../api/types'
import { navigate } from '../../state/location'
import { Badge } from '../../ui/badge'
import { Button } from '../../ui/button'
import { Dialog } from '../../ui/dialog'
import { EmptyState, ErrorState, LoadingState } from '../../ui/empty-state'
import { Checkbox } from '../../ui/field'
import form from '../../ui/form.module.css'
import { LinkButton } from '../../ui/link-button'
import { Notice } from '../../ui/notice'
import { readFile } from '../../ui/read-file'
import { saveFile } from '../../ui/save-file'
import { toast } from '../../ui/toasts'
import styles from './overlay.module.css'
import { type ListedAmendment, offerOverlayUndo, useOverlay, useWithdrawal } from './use-overlay'

export function OverlayDialog({ dataset, onClose }: { dataset: number; onClose: () => void }) {
  const { data: entries, error, refetch } = useOverlay(dataset)
  const [replaces, setReplaces] = useState(false)
  const chooser = useRef<HTMLInputElement>(null)
  const exporting = useMutation(
    trpc.overlay.export.mutationOptions({
      onSuccess(file) {
        saveFile(file)
        for (const note of file.notes) toast(note)
      },
    }),
  )
  const importing = useMutation({
    meta: { showsOwnError: true },
    mutationFn: async (file: File) =>
      client.overlay.import.mutate({ dataset, name: file.name, content: await readFile(file), replaces }),
    onSuccess({ applied, undo }) {
      if (applied)
        offerOverlayUndo(`Imported ${plural(applied, 'entry', 'entries')} into the overlay.`, dataset, undo)
    },
  })
  return (
    <Dialog
      title="Gold overlay"
      description="Corrections and exclusions for this dataset. They change only the figures that are marked “with the overlay”."
      width={760}
      onClose={onClose}
      footer={
        <>
          <Button icon={FileUp} isBusy={importing.isPending} onClick={() => chooser.current?.click()}>
            Import…
          </Button>
          <div className={form.grow}>
            <Checkbox checked={replaces} onChange={setReplaces}>
              Imported entries replace mine
            </Checkbox>
          </div>
          <Button
            icon={FileDown}
            disabled={!entries?.some(({ state }) => state !== 'stale')}
            onClick={() => exporting.mutate({ dataset })}
          >
            Export
          </Button>
          <Button onClick={onClose}>Done</Button>
        </>
      }
    >
      <input
        ref={chooser}
        type="file"
        accept=".json"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) importing.mutate(target.files[0])
          // Or choosing the same file again would do nothing.
          target.value = ''
        }}
      />
      <div className={form.stack}>
        {importing.error && <Notice tone="danger">{importing.error.message}</Notice>}
        {importing.data && <ImportReport {...importing.data} />}
        {error && <ErrorState title="The overlay cannot be read" error={error} onRetry={refetch} />}
        {!entries && !error && <LoadingState label="Reading the overlay…" />}
        {entries && <Entries dataset={dataset} entries={entries} onLeave={onClose} />}
      </div>
    </Dialog>
  )
}

function ImportReport({ applied, unchanged, skipped }: Outputs['overlay']['import']) {
  return (
    <Notice
      tone={skipped.length ? 'warning' : 'success'}
      title={`${formatCount(applied)} applied, ${formatCount(unchanged)} there already, ${formatCount(skipped.length)} skipped`}
    >
      {skipped.map(({ questionId, why }) => (
        <p key={questionId}>
          <code>{questionId}</code>: {why}.
        </p>
      ))}
    </Notice>
  )
}

function Entries({
  dataset,
  entries,
  onLeave,
}: {
  dataset: number
  entries: ListedAmendment[]
  onLeave: () => void
}) {
  const withdraw = useWithdrawal(dataset)
  if (!entries.length) {
    return (
      <EmptyState icon={KeyRound} title="The overlay is empty">
        Open a question whose gold is wrong and press ⇧G, or import an overlay that was shared with you.
      </EmptyState>
    )
  }
  const open = (question: string) => {
    navigate({ question, tab: 'questions' })
    onLeave()
  }
  return (
    <ul className={styles.entries} aria-label="Entries">
      {entries.map(({ questionId, state, published, corrected, reason }) => (
        <li key={questionId}>
          <Badge tone={state === 'stale' ? 'warning' : 'neutral'}>{state}</Badge>
          <div>
            <LinkButton className={styles.id} disabled={published === null} onClick={() => open(questionId)}>
              {questionId}
            </LinkButton>
            {corrected && (
              <p>
                {published && <del>{published}</del>} <ins>{corrected}</ins>
              </p>
            )}
            <p className={form.note}>{reason}</p>
          </div>
          <Button
            variant="ghost"
            size="small"
            icon={X}
            aria-label={`Take ${questionId} out of the overlay`}
            onClick={() => withdraw(questionId)}
          />
        </li>
      ))}
    </ul>
  )
}
