import { useMutation, useQuery } from '@tanstack/react-query'
import { Check, Plus, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { plural } from '#shared/format'
import { type ErrorTag, MAX_NAME_LENGTH, MAX_TAG_DESCRIPTION_LENGTH } from '#shared/nouns/review'
import { client, trpc } from '../api/client'
import type { Outputs } from '../api/types'
import { offerUndo } from '../commands/undo'
import { Button } from '../ui/button'
import { Dialog } from '../ui/dialog'
import { ErrorState, LoadingState } from '../ui/empty-state'
import { TextInput } from '../ui/field'
import { Notice } from '../ui/notice'
import styles from './review.module.css'

const BLANK: ErrorTag = { name: '', description: '' }
const meta = { showsOwnError: true }

export function ErrorTagsDialog({ onClose }: { onClose: () => void }) {
  // No event names this query when a prediction is tagged, so its counts are read anew.
  const {
    data: tags,
    error,
    refetch,
  } = useQuery(trpc.review.errorTags.queryOptions(undefined, { refetchOnMount: 'always' }))
  const adding = useMutation(trpc.review.addErrorTag.mutationOptions({ meta }))
  const replacing = useMutation(
    trpc.review.replaceErrorTag.mutationOptions({
      onSuccess: (replacement, { next }) =>
        offerUndo(describe(replacement, next), () => client.review.undoTagReplacement.mutate(replacement)),
    }),
  )
  return (
    <Dialog
      title="Error tags"
      description="One set for the whole workspace. Renaming a tag renames it in every run. Give it another tag's name to merge the two."
      width={680}
      footer={<Button onClick={onClose}>Done</Button>}
      onClose={onClose}
    >
      {error && <ErrorState title="The error tags cannot be read" error={error} onRetry={refetch} />}
      {!tags && !error && <LoadingState label="Reading the error tags…" />}
      {tags && (
        <div className={styles.tagRows}>
          {tags.map(({ uses, ...tag }) => (
            // Keyed by both, so that an undone change also leaves the fields.
            <TagRow
              key={`${tag.name} ${tag.description}`}
              tag={tag}
              onSave={(next) => replacing.mutate({ name: tag.name, next })}
            >
              <span className={styles.uses}>{uses > 0 && plural(uses, 'use')}</span>
              <Button
                variant="ghost"
                icon={Trash2}
                aria-label={`Remove ${tag.name}${uses ? ` from ${plural(uses, 'prediction')}` : ''}`}
                onClick={() => replacing.mutate({ name: tag.name, next: null })}
              />
            </TagRow>
          ))}
          <TagRow key={tags.length} tag={BLANK} onSave={adding.mutate} />
          {adding.error && <Notice tone="danger">{adding.error.message}</Notice>}
        </div>
      )}
    </Dialog>
  )
}

interface TagRowProps {
  tag: ErrorTag
  onSave: (tag: ErrorTag) => void
  /** Shown until the row is edited. */
  children?: ReactNode
}

function TagRow({ tag, onSave, children }: TagRowProps) {
  const [draft, setDraft] = useState(tag)
  const isNew = tag === BLANK
  const isEdited = draft.name.trim() !== tag.name || draft.description.trim() !== tag.description
  const subject = isNew ? 'a new tag' : tag.name
  return (
    <form
      className={styles.tagRow}
      onSubmit={(event) => {
        event.preventDefault()
        onSave(draft)
      }}
    >
      <TextInput
        aria-label={`Name of ${subject}`}
        placeholder="A new tag"
        autoFocus={isNew}
        maxLength={MAX_NAME_LENGTH}
        value={draft.name}
        onChange={(text) => setDraft({ ...draft, name: text })}
      />
      <TextInput
        aria-label={`Meaning of ${subject}`}
        placeholder="What it means"
        maxLength={MAX_TAG_DESCRIPTION_LENGTH}
        value={draft.description}
        onChange={(text) => setDraft({ ...draft, description: text })}
      />
      {isNew || isEdited ? (
        <Button
          type="submit"
          className={styles.save}
          icon={isNew ? Plus : Check}
          disabled={!draft.name.trim()}
        >
          {isNew ? 'Add' : 'Save'}
        </Button>
      ) : (
        children
      )}
    </form>
  )
}

function describe({ was, added, runs }: Outputs['review']['replaceErrorTag'], next: ErrorTag | null): string {
  const touched = runs.flatMap(({ patches }) => patches).length
  const on = touched ? `, on ${plural(touched, 'prediction')}` : ''
  if (!next) return `Removed the error tag “${was.name}”${on}.`
  if (added === was.name) return `Changed the meaning of “${was.name}”.`
  return added
    ? `Renamed “${was.name}” to “${added}”${on}.`
    : `Merged “${was.name}” into “${next.name}”${on}.`
}
