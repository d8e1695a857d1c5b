import { Film } from 'lucide-react'
import { useState } from 'react'
import { formatOffset, plural } from '#shared/format'
import { isMedia } from '#shared/nouns/history'
import { runTone } from '../../ui/badge'
import { Button } from '../../ui/button'
import { Dialog } from '../../ui/dialog'
import { Segmented } from '../../ui/field'
import { EvidenceTag } from '../conversation/evidence-tag'
import { Still } from '../media/still'
import { formatMoment } from '../model/clock'
import type { SentFrame } from '../model/lane'
import type { Spot } from '../model/strip'
import { useScene } from '../scene'
import styles from './video.module.css'

/** Opens the very frames that each run's model was sent. */
export function SentFrames({ onJump }: { onJump: (spot: Spot) => void }) {
  const runs = useScene().runs.filter(({ lane }) => lane?.frames.length)
  const [opened, setOpened] = useState<string>()
  const run = runs.find(({ position }) => runTone(position) === opened)
  const frames = run?.lane?.frames ?? []
  const options = runs.map(({ position, name }) => ({
    value: runTone(position),
    label: `${runTone(position).toUpperCase()} · ${name}`,
  }))
  if (!runs.length) return null
  const pick = (frame: SentFrame) => {
    setOpened(undefined)
    onJump(frame)
  }
  return (
    <>
      <Button variant="ghost" size="small" icon={Film} onClick={() => setOpened(options[0]?.value)}>
        Frames sent
      </Button>
      {run && (
        <Dialog
          title={`${plural(frames.length, 'frame')} sent in ${run.name}`}
          description="In the history’s order, before the benchmark resizes them."
          width={1000}
          footer={
            runs.length > 1 && (
              <Segmented
                aria-label="Run"
                value={runTone(run.position)}
                options={options}
                onChange={setOpened}
              />
            )
          }
          onClose={() => setOpened(undefined)}
        >
          <div className={styles.gallery}>
            {frames.map((frame, order) => (
              <Frame key={order} frame={frame} onPick={pick} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  )
}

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
