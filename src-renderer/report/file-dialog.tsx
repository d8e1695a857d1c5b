import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { Download } from 'lucide-react'
import { type ReactNode, useMemo } from 'react'
import { formatBytes } from '#shared/format'
import type { Outputs } from '../api/types'
import { Button } from '../ui/button'
import { classes } from '../ui/classes'
import { CopyButton } from '../ui/copy-button'
import { Dialog } from '../ui/dialog'
import { ErrorState, LoadingState } from '../ui/empty-state'
import form from '../ui/form.module.css'
import { Spinner } from '../ui/progress'
import { saveFile } from '../ui/save-file'
import { Preview } from './preview'
import styles from './report.module.css'

export type WrittenFile = Outputs['exports']['report']

export const describeFilter = (where: string): string =>
  where.trim() ? `On the questions that match ${where.trim()}` : 'On every question'

interface FileDialogProps<Request> {
  title: string
  description: string
  /** Null while the choices make no file. `hint` then says what is lacking. */
  request: Request | null
  hint?: string
  write(request: Request, options: { signal: AbortSignal }): Promise<WrittenFile>
  onClose: () => void
  /** The choices. */
  children: ReactNode
}

/** Choices beside a preview. What is saved is the very file that is previewed. */
export function FileDialog<Request>({ request, hint, write, children, ...dialog }: FileDialogProps<Request>) {
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['file', dialog.title, request],
    queryFn: ({ signal }) => request && write(request, { signal }),
    placeholderData: keepPreviousData,
    // A run in progress would otherwise have it written again and again, and never saved.
    staleTime: 'static',
    gcTime: 0,
  })
  const file = request && !error ? data : null
  const size = useMemo(() => file && formatBytes(new Blob([file.content]).size), [file])
  const save = (ready: WrittenFile) => {
    saveFile(ready)
    dialog.onClose()
  }
  return (
    <Dialog
      {...dialog}
      width={1280}
      footer={
        <>
          <p className={styles.status} role="status">
            {isFetching && <Spinner />}
            {isFetching ? 'Writing…' : file && `${file.fileName} · ${size}`}
          </p>
          {file && !isFetching && /\.(tex|md)$/.test(file.fileName) && (
            <CopyButton text={file.content} what="the text" />
          )}
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button
            variant="primary"
            icon={Download}
            disabled={!file || isFetching}
            onClick={() => file && save(file)}
          >
            Save
          </Button>
        </>
      }
    >
      <div className={styles.panes}>
        <div className={classes(form.scrolling, styles.choices)}>
          {children}
          {file && file.notes.length > 0 && (
            <section className={styles.notes} aria-label="Notes">
              {file.notes.map((note) => (
                <p key={note}>{note}</p>
              ))}
            </section>
          )}
        </div>
        <div className={styles.preview} aria-busy={isFetching}>
          {file && <Preview file={file} />}
          {error && <ErrorState title="It cannot be written" error={error} onRetry={refetch} />}
          {!request && <p className={styles.hint}>{hint}</p>}
          {request && !file && !error && <LoadingState label="Writing the preview…" />}
        </div>
      </div>
    </Dialog>
  )
}
