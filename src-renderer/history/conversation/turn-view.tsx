import { memo } from 'react'
import { MEDIA_NAMES, speakerOf } from '#shared/nouns/history'
import { MediaView } from '../media/media-view'
import { formatTime } from '../model/clock'
import { pointersOf } from '../model/passages'
import { useScene } from '../scene'
import styles from './conversation.module.css'
import { EvidenceTag, TurnEvidenceTag } from './evidence-tag'
import { FateNotes } from './fate-notes'
import { Markdown } from './markdown'
import { TurnActions } from './row-actions'
import { WrittenCaptions } from './written-captions'

export const TurnView = memo(({ index }: { index: number }) => {
  const { dataset, strip, missing, evidence } = useScene()
  const placed = strip.turns[index]
  if (!placed) return null
  const { role, id, startMs, parts } = placed.turn
  const pointedParts = pointersOf(evidence).flatMap((pointer) =>
    pointer.kind === 'media' && strip.indexOf(pointer) === index ? pointer : [],
  )
  return (
    <article className={styles.turn} data-role={role} data-evidence={evidence.standings.get(index)}>
      <header>
        <span className={styles.speaker}>{speakerOf(placed.turn)}</span>
        {startMs !== undefined && <time>{formatTime(strip, startMs)}</time>}
        {id && <code className={styles.id}>{id}</code>}
        <TurnEvidenceTag index={index} />
        <FateNotes index={index} />
        <TurnActions index={index} />
      </header>
      {parts.map((part, at) => {
        const pointer = parts.length > 1 && pointedParts.find((pointed) => pointed.part === at)
        return (
          <div key={at} className={styles.part}>
            {part.kind === 'text' ? (
              <Markdown>{part.text}</Markdown>
            ) : (
              <MediaView dataset={dataset} part={part} isMissing={missing.has(part.id)} />
            )}
            <WrittenCaptions index={index} part={at} />
            <footer>
              {pointer && part.kind !== 'text' && (
                <EvidenceTag isLikely={!!pointer.likely}>{`In this ${MEDIA_NAMES[part.kind]}`}</EvidenceTag>
              )}
              <FateNotes index={index} part={at} />
            </footer>
          </div>
        )
      })}
    </article>
  )
})
