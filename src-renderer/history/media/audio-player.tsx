import { Pause, Play } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import type WaveSurfer from 'wavesurfer.js'
import { formatOffset } from '#shared/format'
import type { MediaPart } from '#shared/nouns/history'
import { mediaUrl } from '../../api/media-url'
import { RevealButton } from '../../desktop/reveal-button'
import { useTheme } from '../../state/theme'
import { IconButton } from '../../ui/button'
import { Notice } from '../../ui/notice'
import styles from './media.module.css'
import { playAlone } from './play-alone'
import { useHasStayed } from './use-has-stayed'
import { whyNotServed } from './why-not-served'

const LOOK = {
  height: 28,
  barWidth: 2,
  barGap: 1,
  barRadius: 1,
  barMinHeight: 1,
  cursorWidth: 0,
  normalize: true,
}

export function AudioPlayer({ dataset, part }: { dataset: number; part: MediaPart }) {
  const url = mediaUrl(dataset, part.id)
  const hasStayed = useHasStayed(url)
  const container = useRef<HTMLDivElement>(null)
  const [wave, setWave] = useState<WaveSurfer>()
  const [isPlaying, setIsPlaying] = useState(false)
  const [seconds, setSeconds] = useState(0)
  const [fault, setFault] = useState<string>()

  useEffect(() => {
    if (!hasStayed) return
    const gone = new AbortController()
    import('wavesurfer.js').then(({ default: WaveSurfer }) => {
      if (gone.signal.aborted || !container.current) return
      const made = WaveSurfer.create({ container: container.current, ...LOOK, ...colours() })
      const leave = playAlone(made)
      gone.signal.addEventListener('abort', () => {
        leave()
        made.destroy()
      })
      made.on('ready', () => setWave(made))
      made.on('play', () => setIsPlaying(true))
      made.on('pause', () => setIsPlaying(false))
      made.on('timeupdate', (time) => setSeconds(Math.floor(time)))
      made.load(url).catch(async () => {
        if (!gone.signal.aborted) setFault(await whyNotServed(url))
      })
    })
    return () => gone.abort()
  }, [url, hasStayed])

  useEffect(() => useTheme.subscribe(() => wave?.setOptions(colours())), [wave])

  if (fault) return <Notice tone="warning">{fault}</Notice>
  return (
    <div className={styles.audio}>
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? 'Pause the recording' : 'Play the recording'}
        isBusy={!wave}
        onClick={() => wave?.playPause()}
      />
      <div ref={container} className={styles.wave} />
      <time>{wave && `${formatOffset(seconds * 1000)} / ${formatOffset(wave.getDuration() * 1000)}`}</time>
      <RevealButton dataset={dataset} mediaId={part.id} />
    </div>
  )
}

/** A canvas cannot use the tokens by name. */
function colours() {
  const tokens = getComputedStyle(document.documentElement)
  return {
    waveColor: tokens.getPropertyValue('--text-faint'),
    progressColor: tokens.getPropertyValue('--text'),
  }
}
