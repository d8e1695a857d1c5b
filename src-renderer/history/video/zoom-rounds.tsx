import { plural } from '#shared/format'
import { type Moment, ZOOM_REFUSALS, type ZoomPath } from '#shared/nouns/zoom'
import { Disclosure } from '../../ui/disclosure'
import type { SentFrame } from '../model/lane'
import { spotOf } from '../model/zoom'
import { useScene } from '../scene'
import { FrameGallery, type FrameGalleryProps } from './frame-gallery'
import styles from './zoom-rounds.module.css'

const READINGS = {
  windows: undefined,
  done: 'It had seen enough',
  unreadable: 'No time window could be read, so nothing was shown',
}

const keyOf = ({ index, part, atMs }: Pick<SentFrame, 'index' | 'part' | 'atMs'>) =>
  `${index}.${part}.${atMs}`

/** A zooming model's frames, by the round in which it asked for them. */
export function ZoomRounds({ zoom: { rounds }, frames, onPick }: FrameGalleryProps & { zoom: ZoomPath }) {
  const { strip } = useScene()
  const keysOf = (moments: Moment[]) => new Set(moments.map((moment) => keyOf(spotOf(strip, moment))))
  const framesAt = (moments: Moment[]) => {
    const keys = keysOf(moments)
    return frames.filter((frame) => keys.has(keyOf(frame)))
  }
  const zoomed = keysOf(rounds.flatMap(({ windows }) => windows.flatMap((window) => window.frames)))
  const sample = frames.filter((frame) => !zoomed.has(keyOf(frame)))
  return (
    <div className={styles.rounds}>
      <Disclosure title={`First look: ${plural(sample.length, 'frame')}, spread over all the footage`}>
        <FrameGallery frames={sample} onPick={onPick} />
      </Disclosure>
      {rounds.map(({ reply, reading, windows, refused }, round) => (
        <section key={round} aria-label={`Round ${round + 1}`}>
          <h3>
            Round {round + 1} <span>{READINGS[reading]}</span>
          </h3>
          <blockquote dir="auto">{reply}</blockquote>
          {windows.map((window, order) => (
            <div key={order}>
              <h4>
                {window.label} <span>{plural(window.frames.length, 'new frame')}</span>
              </h4>
              <FrameGallery frames={framesAt(window.frames)} onPick={onPick} />
            </div>
          ))}
          {refused.map(({ label, reason }, order) => (
            <h4 key={order}>
              {label} <span>Not shown: {ZOOM_REFUSALS[reason]}</span>
            </h4>
          ))}
        </section>
      ))}
    </div>
  )
}
