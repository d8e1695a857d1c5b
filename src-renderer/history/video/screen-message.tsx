import { VideoOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { MEDIA_NAMES, type MediaPart } from '#shared/nouns/history'
import { MISSING_REMEDY } from '../media/missing-media'
import styles from './video.module.css'

/** Covers the picture when there is none to show. */
export function ScreenMessage({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className={styles.message} role="status">
      <VideoOff size={20} />
      <b>{title}</b>
      <p>{children}</p>
    </div>
  )
}

export const MissingClip = ({ media }: { media: MediaPart }) => (
  <ScreenMessage title={`This ${MEDIA_NAMES[media.kind]} is missing`}>
    <code>{media.path}</code>
    {MISSING_REMEDY}
  </ScreenMessage>
)
