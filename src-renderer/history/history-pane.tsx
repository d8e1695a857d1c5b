import { useQuery } from '@tanstack/react-query'
import { Maximize2, Minimize2 } from 'lucide-react'
import { useState } from 'react'
import { OnEscape } from '../commands/on-escape'
import { useCommands } from '../commands/registry'
import { IconButton } from '../ui/button'
import { ErrorState, LoadingState } from '../ui/empty-state'
import styles from './history-pane.module.css'
import { historyQuery } from './history-query'
import { OpenHistory } from './open-history'
import type { Viewing } from './scene'
import { useSiblingHistory } from './sibling-history'

/** The evidence map above the conversation or the video, with or without a question. It fills its parent. */
export function HistoryPane(given: Viewing) {
  const { viewing, picker, ...sibling } = useSiblingHistory(given)
  const { dataset, historyId, question } = viewing ?? given
  const { data, error, refetch } = useQuery(historyQuery({ dataset, id: historyId }))
  const failed = viewing ? { error, refetch } : sibling
  // Kept here, so that the same words can be sought in one history after another.
  const [sought, setSought] = useState<string>()
  const [isEnlarged, setIsEnlarged] = useState(false)
  const toggle = () => setIsEnlarged(!isEnlarged)
  const back = `Back to the ${question ? 'questions' : 'list'}`
  useCommands('History', [
    { title: 'Fill the window with the history, or go back', keys: ['f'], run: toggle },
  ])
  return (
    <section className={styles.pane} data-enlarged={isEnlarged || undefined} aria-label="History">
      {isEnlarged && (
        <>
          <h2 className={styles.question} title={question?.text}>
            {question?.text ?? historyId}
          </h2>
          <OnEscape group="History" title={back} run={toggle} />
        </>
      )}
      <IconButton
        className={styles.enlarge}
        size="small"
        icon={isEnlarged ? Minimize2 : Maximize2}
        label={isEnlarged ? back : 'Fill the window'}
        shortcut="F"
        onClick={toggle}
      />
      {picker}
      {data && viewing ? (
        <OpenHistory
          key={`${dataset} ${historyId}`}
          viewing={viewing}
          data={data}
          sought={sought}
          onSeek={setSought}
        />
      ) : failed?.error ? (
        <ErrorState title="The history could not be read" error={failed.error} onRetry={failed.refetch} />
      ) : (
        <LoadingState label="Reading the history" />
      )}
    </section>
  )
}
