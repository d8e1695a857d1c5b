import { formatOffset } from '#shared/format'
import { isMedia } from '#shared/nouns/history'
import { EvidenceTag } from '../conversation/evidence-tag'
import { Still } from '../media/still'
import { formatMoment } from '../model/clock'
import type { SentFrame } from '../model/lane'
import { useScene } from '../scene'
import styles from './video.module.css'

export interface FrameGalleryProps {
  frames: SentFrame[]
  onPick: (frame: SentFrame) => void
}

export const FrameGallery = ({ frames, onPick }: FrameGalleryProps) => (
  <div className={styles.gallery}>
    {frames.map((frame, order) => (
      <Frame key={order} frame={frame} onPick={onPick} />
    ))}
  </div>
)

function Frame({ frame, onPick }: { frame: SentFrame; onPick: (frame: SentFrame) => void }) {
  const { dataset, strip, evidence, missing } = useScene()
  const part = strip.turns[frame.index]?.turn.parts[frame.part]
  const passage = evidence.passages.find(({ from, to }) => from <= frame.place && frame.place <= to)
  return (
    <button type="button" data-evidence={passage && ''} onClick={() => onPick(frame)}>
      <span className={styles.frame}>
        {part && isMedia(part) && !missing.has(part.id) && (
          <Still dataset={dataset} part={part} width={320} offsetMs={frame.offsetMs} />
        )}
      </span>
      <time>
        {strip.isTimed
          ? formatMoment(strip, frame.atMs)
          : `Clip ${frame.index + 1}, ${formatOffset(frame.offsetMs)}`}
      </time>
      {passage && <EvidenceTag isLikely={passage.isLikely} />}
    </button>
  )
}
