import { BookmarkCheck, BookmarkPlus, BookmarkX, X } from 'lucide-react'
import { OnEscape } from '../../commands/on-escape'
import { useCommands } from '../../commands/registry'
import { Button, IconButton } from '../../ui/button'
import { Tooltip } from '../../ui/tooltip'
import { useInView } from '../in-view'
import { formatMoment } from '../model/clock'
import { useScene } from '../scene'
import { type Marks, toggleTurn } from './use-marks'

interface MarkControlsProps {
  marks: Marks
  passage: number
  /** The start of the span that is being marked. */
  spanStartMs: number | undefined
  onSpanStart: (atMs: number | undefined) => void
}

/** Video is marked from one moment of the player to another; anything else, turn by turn. */
export function MarkControls({ marks, passage, spanStartMs, onSpanStart }: MarkControlsProps) {
  const { strip, evidence } = useScene()
  const inView = useInView()
  const atMs = strip.isTimed ? inView.atMs : undefined
  const isSpanOpen = spanStartMs !== undefined
  const current = evidence.passages[passage]

  const mark = () => {
    const placed = strip.turns[inView.index]
    if (atMs === undefined) return placed && toggleTurn(marks, placed)
    onSpanStart(isSpanOpen ? undefined : atMs)
    if (!isSpanOpen) return
    const [startMs, endMs] = [Math.min(spanStartMs, atMs), Math.max(spanStartMs, atMs)]
    marks.replace(
      [...marks.pointers, { kind: 'span', startMs, endMs }],
      `Marked ${formatMoment(strip, startMs)} to ${formatMoment(strip, endMs)} as evidence.`,
    )
  }
  const remove = () =>
    marks.replace(
      marks.pointers.filter((pointer) => !current?.pointers.includes(pointer)),
      'Removed the mark.',
    )
  const cancel = () => onSpanStart(undefined)
  useCommands('History', [
    {
      title:
        atMs === undefined
          ? 'Mark the turn at the top as evidence, or unmark it'
          : 'Start or end a span of evidence',
      keys: ['m'],
      icon: BookmarkPlus,
      run: mark,
    },
    { title: 'Remove this mark', keys: ['Shift+m'], icon: BookmarkX, isDisabled: !current, run: remove },
  ])

  return (
    <>
      {current && !isSpanOpen && (
        <IconButton size="small" icon={BookmarkX} label="Remove this mark" shortcut="⇧M" onClick={remove} />
      )}
      {atMs !== undefined && (
        <Tooltip
          shortcut="M"
          content={
            isSpanOpen
              ? `It starts at ${formatMoment(strip, spanStartMs)}. Play or move to its end.`
              : 'Start a span of evidence where the video stands'
          }
        >
          <Button
            variant={isSpanOpen ? 'primary' : 'ghost'}
            size="small"
            icon={isSpanOpen ? BookmarkCheck : BookmarkPlus}
            onClick={mark}
          >
            {isSpanOpen ? 'End here' : 'Mark'}
          </Button>
        </Tooltip>
      )}
      {isSpanOpen && (
        <>
          <IconButton size="small" icon={X} label="Cancel the span" shortcut="Esc" onClick={cancel} />
          <OnEscape group="History" title="Cancel the span" run={cancel} />
        </>
      )}
    </>
  )
}
