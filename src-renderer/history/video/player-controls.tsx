import { Maximize, Pause, Play, StepBack, StepForward, Volume2, VolumeX } from 'lucide-react'
import type { ReactNode } from 'react'
import { formatCount, formatOffset } from '#shared/format'
import { useCommands } from '../../commands/registry'
import { Button, IconButton } from '../../ui/button'
import { Menu, MenuChoices } from '../../ui/menu'
import { clamp } from '../model/band'
import { frameAt, middleOfFrame } from '../model/clips'
import type { Playback } from './use-player'
import styles from './video.module.css'

const RATES = [0.25, 0.5, 1, 1.5, 2, 4, 8].map((value) => ({ value, label: `${value}×` }))

interface PlayerControlsProps {
  playback: Playback
  frames?: { fps: number; frameCount: number }
  /** In place of the time within the clip. */
  time?: string
  /** Single keys do not reach into a dialog. */
  hasKeys: boolean
  onSeek: (offsetMs: number) => void
  children?: ReactNode
}

export function PlayerControls({ playback, frames, time, hasKeys, onSeek, children }: PlayerControlsProps) {
  const { durationMs, offsetMs, isPlaying, isMuted, rate } = playback
  const player = durationMs === undefined ? undefined : playback.player
  const frameOf = (ms: number) => (frames ? clamp(frameAt(ms, frames.fps), 0, frames.frameCount - 1) : 0)

  const toggle = () => (isPlaying ? player?.pause() : player?.play()?.catch(() => {}))
  const step = (by: number) => {
    if (!player || !frames) return
    player.pause()
    const frame = frameOf(isPlaying ? (player.currentTime() ?? 0) * 1000 : offsetMs)
    onSeek(middleOfFrame(clamp(frame + by, 0, frames.frameCount - 1), frames.fps))
  }
  const setRate = (to: number) => {
    player?.defaultPlaybackRate(to)
    player?.playbackRate(to)
  }
  useCommands('Video', [
    { title: 'Play or pause', keys: ['p'], run: toggle },
    { title: 'Previous frame', keys: [','], isKeyOnly: true, run: () => step(-1) },
    { title: 'Next frame', keys: ['.'], isKeyOnly: true, run: () => step(1) },
  ])
  const hint = (key: string) => (hasKeys ? key : undefined)

  const canStep = !!player && !!frames
  return (
    <div className={styles.controls}>
      <IconButton
        size="small"
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? 'Pause' : 'Play'}
        shortcut={hint('P')}
        disabled={!player}
        onClick={toggle}
      />
      <IconButton
        size="small"
        icon={StepBack}
        label="Previous frame"
        shortcut={hint(',')}
        disabled={!canStep}
        onClick={() => step(-1)}
      />
      <IconButton
        size="small"
        icon={StepForward}
        label="Next frame"
        shortcut={hint('.')}
        disabled={!canStep}
        onClick={() => step(1)}
      />
      <p className={styles.time}>
        <time>{time ?? (durationMs && `${formatOffset(offsetMs)} / ${formatOffset(durationMs)}`)}</time>
        {canStep && !isPlaying && <span>frame {formatCount(frameOf(offsetMs))}</span>}
      </p>
      <Menu
        trigger={
          <Button variant="ghost" size="small" aria-label={`Speed: ${rate}×`} disabled={!player}>
            {rate}×
          </Button>
        }
      >
        <MenuChoices value={rate} options={RATES} onChange={setRate} />
      </Menu>
      <IconButton
        size="small"
        icon={isMuted ? VolumeX : Volume2}
        label={isMuted ? 'Unmute' : 'Mute'}
        disabled={!player}
        onClick={() => player?.muted(!isMuted)}
      />
      <IconButton
        size="small"
        icon={Maximize}
        label="Full screen"
        disabled={!player}
        onClick={() => player?.requestFullscreen()}
      />
      {children}
    </div>
  )
}
