import { useMutation } from '@tanstack/react-query'
import { formatCount, plural } from '#shared/format'
import { trpc } from '../api/client'
import type { Inputs, ListedRun } from '../api/types'
import form from '../ui/form.module.css'
import { FormDialog } from '../ui/form-dialog'
import { Notice } from '../ui/notice'
import { usePaceFields } from './use-pace-fields'

interface ResumeDialogProps {
  run: ListedRun
  work: Inputs['runs']['resume']['work']
  description?: string
  onClose: () => void
}

export const RETRY_MEANING = 'Asks again what failed, and whatever is still pending.'

const describeWorkLeft = ({ standing: { toDo, total }, pauseReason }: ListedRun) =>
  `${formatCount(toDo)} of ${plural(total, 'question')} to go. ${pauseReason ?? ''}`

export function ResumeDialog({ run, work, description, onClose }: ResumeDialogProps) {
  const { pace, fields } = usePaceFields(run, 'concurrency')
  const resuming = useMutation(
    trpc.runs.resume.mutationOptions({ meta: { showsOwnError: true }, onSuccess: onClose }),
  )
  const verb = work === 'pending' ? 'Resume' : 'Retry'
  const acceptChanges = run.hasDatasetChanged
  return (
    <FormDialog
      title={`${verb} ${run.name}`}
      description={description ?? (work === 'pending' ? describeWorkLeft(run) : RETRY_MEANING)}
      action={acceptChanges ? `${verb} on the changed dataset` : verb}
      status={resuming}
      onSubmit={pace && (() => resuming.mutate({ ...pace, run: run.id, work, acceptChanges }))}
      onClose={onClose}
    >
      {acceptChanges && (
        <Notice tone="warning" title="The dataset has changed since this run began">
          Going on mixes two versions of it in one score. A new run would avoid that, and pays nothing for the
          replies that are cached.
        </Notice>
      )}
      <div className={form.columns}>{fields}</div>
    </FormDialog>
  )
}
