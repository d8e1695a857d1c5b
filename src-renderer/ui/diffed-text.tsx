import { useMemo } from 'react'
import { runTone } from './badge'
import styles from './diffed-text.module.css'
import { markDifferences } from './word-diff'

/** Two short replies are worth marking, where two short options are not. */
const LIKENESS = { fewestWords: 2, leastShared: 0.3 }

/** One of two runs' texts, with the words that the other lacks marked in its run's hue. */
export function DiffedText({ texts: [a = '', b = ''], position }: { texts: string[]; position: number }) {
  const pieces = useMemo(() => markDifferences([a, b], 0, LIKENESS)[position], [a, b, position])
  if (!pieces) return position ? b : a
  return pieces.map(({ at, text, differs }) =>
    differs ? (
      <mark key={at} className={styles.differs} data-tone={runTone(position)}>
        {text}
      </mark>
    ) : (
      text
    ),
  )
}
