import { useMutation } from '@tanstack/react-query'
import { useMemo, useState } from 'react'
import { listSome, plural } from '#shared/format'
import { MAX_NAME_LENGTH } from '#shared/nouns/review'
import { withFacet } from '#shared/query/edit'
import { trpc } from '../api/client'
import { useQuestionIds } from '../api/library'
import { navigate } from '../state/location'
import { CopyButton } from '../ui/copy-button'
import { Field, TextArea } from '../ui/field'
import { FormDialog } from '../ui/form-dialog'
import { Notice } from '../ui/notice'
import { TextField } from '../ui/text-field'
import { readIdList, writeIdList } from './id-list'
import styles from './marking.module.css'
import { announceSubset } from './subset-changes'

const MOST_NAMED = 30

export function PasteIdsDialog({ dataset, onClose }: { dataset: number; onClose: () => void }) {
  const [text, setText] = useState('')
  const [typed, setTyped] = useState('')
  const name = typed.trim()
  const ids = useQuestionIds(dataset)
  const { known, unknown } = useMemo(() => readIdList(ids ? text : '', ids ?? []), [text, ids])
  const saving = useMutation(
    trpc.annotations.saveIds.mutationOptions({
      meta: { showsOwnError: true },
      onSuccess: ({ saved, unknown }) => {
        const leftOut = unknown.length ? `, without ${plural(unknown.length, 'unknown id')}` : ''
        announceSubset(dataset, name, `of ${plural(saved, 'question')}${leftOut}`)
        navigate({ where: withFacet('', 'subset', [name]) })
        onClose()
      },
    }),
  )
  return (
    <FormDialog
      title="Make a subset from a list of ids"
      action={known.length ? `Save ${plural(known.length, 'question')}` : 'Save'}
      status={saving}
      onSubmit={
        name && known.length
          ? () => saving.mutate({ dataset, name, questionIds: [...known, ...unknown] })
          : null
      }
      onClose={onClose}
    >
      <Field label="Ids" hint="On lines of their own, between commas or spaces, or as a JSON list.">
        <TextArea rows={7} placeholder={ids?.slice(0, 2).join('\n')} value={text} onChange={setText} />
      </Field>
      {unknown.length > 0 && (
        <Notice
          tone="warning"
          title={`${plural(unknown.length, 'id is', 'ids are')} not in this dataset, and will be left out`}
          action={<CopyButton text={writeIdList(unknown)} what="the unknown ids" />}
        >
          <p className={styles.unknown}>{listSome(unknown, MOST_NAMED)}</p>
        </Notice>
      )}
      <TextField label="Name" value={typed} maxLength={MAX_NAME_LENGTH} onChange={setTyped} />
    </FormDialog>
  )
}
