import { KeyRound } from 'lucide-react'
import { useState } from 'react'
import type { Question } from '#shared/nouns/question'
import { useCommands } from '../../commands/registry'
import { IconButton } from '../../ui/button'
import { GoldDialog } from './gold-dialog'
import { useOverlay } from './use-overlay'

const TITLE = 'Correct or exclude the gold…'

export function GoldButton({ dataset, question }: { dataset: number; question: Question }) {
  // The dialog keeps the question that it was opened on, whatever the view does meanwhile.
  const [subject, setSubject] = useState<Question | null>(null)
  const { data: overlay } = useOverlay(dataset)
  const isDisabled = !question.gold || !overlay
  const open = () => setSubject(question)
  useCommands('Review', [{ title: TITLE, keys: ['Shift+g'], icon: KeyRound, isDisabled, run: open }])
  return (
    <>
      {question.gold && (
        <IconButton
          icon={KeyRound}
          size="small"
          label={TITLE}
          shortcut="⇧G"
          disabled={isDisabled}
          onClick={open}
        />
      )}
      {subject && (
        <GoldDialog
          dataset={dataset}
          questionIds={[subject.id]}
          question={subject}
          amendment={overlay?.find(({ questionId, state }) => questionId === subject.id && state !== 'stale')}
          onClose={() => setSubject(null)}
        />
      )}
    </>
  )
}
