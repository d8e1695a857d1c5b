import { lazy, memo, Suspense, useCallback, useEffect, useMemo, useState } from 'react'
import { isCue, turnText } from '#shared/nouns/history'
import { useCommands } from '../../commands/registry'
import { LoadingState } from '../../ui/empty-state'
import { Still } from '../media/still'
import { type Playhead, playheadAt } from '../model/clips'
import { formatMoment } from '../model/clock'
import type { InView, Spot } from '../model/strip'
import { useScene } from '../scene'
import { marksOf } from './clip-marks'
import { ClipOverlay } from './clip-overlay'
import { MissingClip } from './screen-message'
import { Transcript } from './transcript'
import type { Seek } from './use-player'
import styles from './video.module.css'

const ClipPlayer = lazy(() => import('./clip-player'))

/** A history of clips, played as one recording. */
export const Footage = memo(({ target, onView }: { target: Spot; onView: (inView: InView) => void }) => {
  const scene = useScene()
  const { dataset, strip, clips, missing } = scene
  const [playhead, setPlayhead] = useState<Playhead & Seek>(() => playheadAt(strip, clips, target))
  const [played, setPlayed] = useState<{ from: Playhead; offsetMs: number }>()
  const goTo = useCallback((spot: Spot) => setPlayhead(playheadAt(strip, clips, spot)), [strip, clips])
  const [followed, setFollowed] = useState(target)
  if (followed !== target) {
    setFollowed(target)
    goTo(target)
  }
  const onTime = useCallback((offsetMs: number) => setPlayed({ from: playhead, offsetMs }), [playhead])

  const clip = clips[playhead.clip]
  const atMs = (clip?.startMs ?? 0) + (played?.from === playhead ? played.offsetMs : playhead.offsetMs)
  const place = strip.placeOf({ index: clip?.index ?? 0, atMs })
  const index = strip.isTimed ? strip.spotAtTime(atMs).index : (clip?.index ?? 0)
  useEffect(() => onView({ from: place, to: place, index, atMs }), [place, index, atMs, onView])
  const marks = useMemo(() => clip && marksOf(scene, clip), [scene, clip])
  const skip = (by: number, play?: boolean) => {
    if (clips[playhead.clip + by]) setPlayhead({ clip: playhead.clip + by, offsetMs: 0, play })
  }
  useCommands('Video', [
    { title: 'Previous clip', keys: ['<'], isKeyOnly: true, run: () => skip(-1) },
    { title: 'Next clip', keys: ['>'], isKeyOnly: true, run: () => skip(1) },
  ])
  if (!clip) return null

  const isMissing = missing.has(clip.media.id)
  const time = strip.isTimed && clips.length > 1 ? formatMoment(strip, atMs) : undefined
  const hasTranscript =
    strip.turns.length > 1 ||
    strip.turns.some(({ turn }) => turnText(turn)) ||
    scene.runs.some(({ lane }) => lane?.hasWritten)
  const parts = strip.turns[index]?.turn.parts ?? []
  const spoken = parts.findLastIndex(
    (part) => isCue(part) && part.cue.startMs <= atMs && atMs < part.cue.endMs,
  )
  const told = scene.runs
    .flatMap(({ lane }) => lane?.writtenOf(index) ?? [])
    .find(({ span }) => span && span.startMs <= atMs && atMs < span.endMs)
  const overlay = <ClipOverlay position={playhead.clip} atMs={atMs} time={time} onSkip={skip} />
  return (
    <div className={styles.footage}>
      <div className={styles.stage}>
        {clip.media.kind === 'video' ? (
          <Suspense fallback={<LoadingState label="Loading the player" />}>
            <ClipPlayer
              {...{ dataset, isMissing, marks, time, overlay, onTime }}
              media={clip.media}
              seek={playhead}
              hasKeys
              onSeek={(offsetMs) => setPlayhead({ clip: playhead.clip, offsetMs })}
              onEnded={() => skip(1, true)}
            />
          </Suspense>
        ) : (
          <div className={styles.screen}>
            {isMissing ? (
              <MissingClip media={clip.media} />
            ) : (
              <Still dataset={dataset} part={clip.media} width={1280} />
            )}
            <div className={styles.overlay}>{overlay}</div>
          </div>
        )}
      </div>
      {hasTranscript && (
        <Transcript index={index} part={spoken} captionMs={told?.span?.startMs} onJump={goTo} />
      )}
    </div>
  )
})
