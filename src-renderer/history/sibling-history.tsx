import { skipToken, useQuery } from '@tanstack/react-query'
import { ArrowLeftRight } from 'lucide-react'
import { useState } from 'react'
import { trpc } from '../api/client'
import { useSiblings } from '../api/library'
import { formatChord } from '../commands/keys'
import { useCommands } from '../commands/registry'
import { Segmented } from '../ui/field'
import { Kbd } from '../ui/kbd'
import styles from './history-pane.module.css'
import type { Viewing } from './scene'

type Side = 'a' | 'b'

const SWITCH = 'Shift+b'

/**
 * A run on another length was asked the same question over another history, and what it was shown means nothing on
 * A's. This gives the history of the chosen side, and the control to choose with when there are two.
 */
export function useSiblingHistory(ofA: Viewing) {
  const [side, setSide] = useState<Side>('a')
  const [id, dataset] = [ofA.question?.id, ofA.results?.[1]?.dataset]
  const hasTwo = id !== undefined && dataset !== undefined && dataset !== ofA.dataset
  const { data, error, refetch } = useQuery(
    trpc.questions.detail.queryOptions(hasTwo ? { dataset, runs: [], id } : skipToken),
  )
  if (!hasTwo) return { viewing: ofA, picker: null, error: null, refetch }
  const ofB = data && {
    ...ofA,
    dataset,
    historyId: data.question.historyId,
    question: data.question,
    marks: data.marks,
  }
  return {
    viewing: side === 'a' ? ofA : ofB,
    picker: <SidePicker datasets={{ a: ofA.dataset, b: dataset }} side={side} onChange={setSide} />,
    error,
    refetch,
  }
}

interface SidePickerProps {
  datasets: Record<Side, number>
  side: Side
  onChange: (side: Side) => void
}

function SidePicker({ datasets, side, onChange }: SidePickerProps) {
  const siblings = useSiblings(datasets.a)
  useCommands('History', [
    {
      title: "Show the other run's history",
      keys: [SWITCH],
      icon: ArrowLeftRight,
      run: () => onChange(side === 'a' ? 'b' : 'a'),
    },
  ])
  const options = (['a', 'b'] as const).map((value) => ({
    value,
    label: `${value.toUpperCase()}’s history, ${siblings.find(({ id }) => id === datasets[value])?.length ?? '…'}`,
  }))
  return (
    <div className={styles.sides}>
      <Segmented aria-label="Whose history" options={options} value={side} onChange={onChange} />
      <Kbd>{formatChord(SWITCH)}</Kbd>
    </div>
  )
}
