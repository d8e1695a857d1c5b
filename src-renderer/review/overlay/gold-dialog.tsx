import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { plural } from '#shared/format'
import type { Amendment, CorrectedGold } from '#shared/nouns/overlay'
import { describeAnswer, type Gold, type Question } from '#shared/nouns/question'
import { trpc } from '../../api/client'
import { Checkbox, CheckGroup, Field, Segmented, TextArea } from '../../ui/field'
import { FormDialog } from '../../ui/form-dialog'
import { TextField } from '../../ui/text-field'
import styles from './overlay.module.css'
import { offerOverlayUndo } from './use-overlay'

const AMENDMENTS = [
  { value: 'correct', label: 'Correct the gold' },
  { value: 'exclude', label: 'Exclude the question' },
] as const

interface GoldDialogProps {
  dataset: number
  questionIds: string[]
  /** Given for a single question, which can also be corrected. */
  question?: Question
  /** Its entry in the overlay, to start from. */
  amendment?: Amendment
  onClose: () => void
}

export function GoldDialog({ dataset, questionIds, question, amendment, onClose }: GoldDialogProps) {
  const [kind, setKind] = useState<'correct' | 'exclude'>(
    question && amendment?.gold !== null ? 'correct' : 'exclude',
  )
  const [gold, setGold] = useState<CorrectedGold>(amendment?.gold ?? startFrom(question?.gold))
  const [reason, setReason] = useState(amendment?.reason ?? '')
  const subject = question?.id ?? plural(questionIds.length, 'question')
  const amending = useMutation(
    trpc.overlay.amend.mutationOptions({
      meta: { showsOwnError: true },
      onSuccess(changes, { gold }) {
        offerOverlayUndo(
          `${gold ? 'Corrected the gold of' : 'Excluded'} ${subject} in the overlay.`,
          dataset,
          changes,
        )
        onClose()
      },
    }),
  )
  const isValid = reason.trim() !== '' && (kind === 'exclude' || gold.answer.trim() !== '')
  const submit = () => {
    const alternatives = gold.alternatives?.filter((answer) => answer.trim())
    amending.mutate({
      dataset,
      questionIds,
      reason,
      gold: kind === 'correct' ? { ...gold, alternatives } : null,
    })
  }
  return (
    <FormDialog
      title={question ? 'Correct or exclude the gold' : `Exclude ${subject}`}
      description="This goes into the dataset's overlay. Scores are shown with and without it, and the official ones stay as they are."
      action={kind === 'correct' ? 'Correct' : 'Exclude'}
      status={amending}
      onSubmit={isValid ? submit : null}
      onClose={onClose}
    >
      {question && <Segmented aria-label="What to do" value={kind} options={AMENDMENTS} onChange={setKind} />}
      {kind === 'correct' &&
        (question?.options?.length ? (
          <RightOptions question={question} gold={gold} onChange={setGold} />
        ) : (
          <RightText published={question?.gold} gold={gold} onChange={setGold} />
        ))}
      <TextField
        label="Reason"
        hint="Required. Whoever gets the overlay reads it, so say where the history shows it."
        value={reason}
        onChange={setReason}
      />
    </FormDialog>
  )
}

/** A rubric describes an answer without being one. */
const startFrom = (published: Gold | null | undefined): CorrectedGold =>
  published && !published.isRubric
    ? { answer: published.answer, alternatives: published.alternatives, isRefusal: published.isRefusal }
    : { answer: '' }

interface GoldFieldsProps {
  gold: CorrectedGold
  onChange: (gold: CorrectedGold) => void
}

function RightOptions({ question, gold, onChange }: GoldFieldsProps & { question: Question }) {
  const right = [gold.answer, ...(gold.alternatives ?? [])].filter(Boolean)
  const tick = (letter: string, isRight: boolean) => {
    const [answer = '', ...alternatives] = isRight
      ? [...right, letter]
      : right.filter((other) => other !== letter)
    onChange({ answer, alternatives, isRefusal: answer === question.gold?.answer && question.gold.isRefusal })
  }
  return (
    <CheckGroup label="The options that are right">
      {question.options?.map(({ letter, image }) => (
        <Checkbox key={letter} checked={right.includes(letter)} onChange={(isRight) => tick(letter, isRight)}>
          <span>
            {describeAnswer(question.options, letter)} {image?.caption}
            {letter === question.gold?.answer && <small className={styles.published}> published gold</small>}
          </span>
        </Checkbox>
      ))}
    </CheckGroup>
  )
}

function RightText({ published, gold, onChange }: GoldFieldsProps & { published: Gold | null | undefined }) {
  return (
    <>
      <TextField
        label="Right answer"
        hint={`Published: ${published?.answer}`}
        value={gold.answer}
        onChange={(text) => onChange({ ...gold, answer: text })}
      />
      <Field label="Other answers that are right" hint="One to a line.">
        <TextArea
          rows={2}
          value={gold.alternatives?.join('\n') ?? ''}
          onChange={(text) => onChange({ ...gold, alternatives: text.split('\n') })}
        />
      </Field>
      <Checkbox checked={!!gold.isRefusal} onChange={(isRefusal) => onChange({ ...gold, isRefusal })}>
        The right reply is to say that the history does not hold the answer
      </Checkbox>
    </>
  )
}
