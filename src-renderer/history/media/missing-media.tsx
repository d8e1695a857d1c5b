import { ImageOff, VideoOff, VolumeOff } from 'lucide-react'
import { MEDIA_NAMES, type MediaPart } from '#shared/nouns/history'
import styles from './media.module.css'
import { LoadPicture } from './remote-picture'

export const MISSING_REMEDY = 'Download it, or name its folder under “Relocate…” in the dataset’s menu.'

export const MISSING_ICONS = { image: ImageOff, audio: VolumeOff, video: VideoOff }

/** The caption stands in for the file, as it does for a model. */
export function MissingMedia({ dataset, part }: { dataset: number; part: MediaPart }) {
  const { kind, path, caption, label } = part
  const Icon = MISSING_ICONS[kind]
  return (
    <div className={styles.missing}>
      <Icon size={14} />
      <div>
        {(label || caption) && (
          <p className={styles.standIn}>
            {label && <code>{label}</code>} <span data-words>{caption}</span>
          </p>
        )}
        {path ? (
          <p title={MISSING_REMEDY}>
            Missing {MEDIA_NAMES[kind]}: <code>{path}</code>
          </p>
        ) : (
          <p>The dataset has no file for this {MEDIA_NAMES[kind]}.</p>
        )}
      </div>
      {part.sourceUrl && <LoadPicture key={part.id} dataset={dataset} part={part} />}
    </div>
  )
}
