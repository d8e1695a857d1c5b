import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { plural } from '#shared/format'
import { MAX_NAME_LENGTH } from '#shared/nouns/review'
import { client } from '../api/client'
import type { Target } from '../selection/targets'
import { useLocation } from '../state/location'
import { FormDialog } from '../ui/form-dialog'
import { TextField } from '../ui/text-field'
import { announceSubset } from './subset-changes'

export function SaveSubsetDialog({
  dataset,
  target,
  onClose,
}: {
  dataset: number
  target: Target
  onClose: () => void
}) {
  const { runs, where } = useLocation()
  const [typed, setTyped] = useState('')
  const name = typed.trim()
  const isView = target.kind === 'view'
  const saving = useMutation({
    meta: { showsOwnError: true },
    mutationFn: async () => {
      if (!isView)
        return (await client.annotations.saveIds.mutate({ dataset, name, questionIds: target.ids })).saved
      const subset = await client.annotations.saveView.mutate({ dataset, runs, where, name })
      return 'questionIds' in subset ? subset.questionIds.length : null
    },
    onSuccess: (listed) => {
      announceSubset(
        dataset,
        name,
        listed === null ? 'as a query' : `as a list of ${plural(listed, 'question')}`,
      )
      onClose()
    },
  })
  return (
    <FormDialog
      title={`Save ${plural(target.ids.length, 'question')} as a subset`}
      description={
        isView &&
        'It is saved as the query, and follows it. A view that depends on runs, subsets or the audit is saved as a fixed list.'
      }
      width={440}
      action="Save"
      status={saving}
      onSubmit={name ? saving.mutate : null}
      onClose={onClose}
    >
      <TextField label="Name" value={typed} maxLength={MAX_NAME_LENGTH} onChange={setTyped} />
    </FormDialog>
  )
}
