import { readFile } from 'node:fs/promises'
import { keysOf } from '#shared/collections'
import { formatBytes, formatCount, plural } from '#shared/format'
import { FfmpegMissing } from '../../../media/ffmpeg'
import type { MediaStore } from '../../../media/media-store'
import { MediaError } from '../../../media/sources'
import type { Exhibit } from '../../cases/case'
import type { Casebook } from '../../cases/casebook'
import type { Limits } from '../writer'

const WIDTH_PX = { picture: 480, frame: 240 }
/** The tag around a data URL, or the words that say why there is none. */
export const MARKUP_BYTES = 200
/** Exhibits that are made at once. The store limits the work; this limits what is made in vain. */
const BATCH = 8

const ABSENCES = {
  missing: 'file missing',
  unreadable: 'file unreadable',
  ffmpeg: 'needs ffmpeg',
  'no-room': 'left out for size',
} as const
type Absence = keyof typeof ABSENCES

/** Data URLs. A clip has both, since paper cannot play it. */
export interface Embedded {
  picture?: string
  recording?: string
  /** Why one of them is not there. */
  absence?: (typeof ABSENCES)[Absence]
}

type Form = 'picture' | 'recording'

/** Every picture gets room before any recording, which takes as much as several of them. */
export async function embedMedia(
  exhibits: Exhibit[],
  media: Casebook['media'],
  room: number,
  { maxBytes, signal }: Limits,
): Promise<{ embedded: Map<Exhibit, Embedded>; notes: string[] }> {
  const embedded = new Map<Exhibit, Embedded>()
  const wanted = [
    ...exhibits
      .filter(({ part }) => part.kind !== 'audio')
      .map((exhibit) => ({ exhibit, form: 'picture' as const })),
    ...exhibits
      .filter(({ part, clip }) => part.kind === 'audio' || clip)
      .map((exhibit) => ({ exhibit, form: 'recording' as const })),
  ]
  let bytesLeft = room
  for (let from = 0; from < wanted.length; from += BATCH) {
    signal?.throwIfAborted()
    const batch = await Promise.all(
      wanted
        .slice(from, from + BATCH)
        .map(async (item) => ({ ...item, made: await make(item.exhibit, item.form, media, bytesLeft > 0) })),
    )
    for (const { exhibit, form, made } of batch) {
      if ('url' in made) bytesLeft -= made.url.length
      const found =
        'absence' in made
          ? { absence: ABSENCES[made.absence] }
          : bytesLeft < 0
            ? { absence: ABSENCES['no-room'] }
            : { [form]: made.url }
      embedded.set(exhibit, { ...embedded.get(exhibit), ...found })
    }
  }
  return { embedded, notes: notesOn([...embedded.values()], maxBytes) }
}

function notesOn(all: Embedded[], maxBytes: number): string[] {
  const reasons: Record<Absence, string> = {
    'no-room': `to stay within ${formatBytes(maxBytes)}`,
    missing: 'because the files are not on disk',
    unreadable: 'because the files cannot be decoded',
    ffmpeg: 'because ffmpeg is not installed',
  }
  return keysOf(reasons).flatMap((kind) => {
    const count = all.filter(({ absence }) => absence === ABSENCES[kind]).length
    return count
      ? `${formatCount(count)} of ${plural(all.length, 'picture or recording', 'pictures and recordings')} left out, ${reasons[kind]}.`
      : []
  })
}

async function make(
  exhibit: Exhibit,
  form: Form,
  { store, locate }: Casebook['media'],
  hasRoom: boolean,
): Promise<{ url: string } | { absence: Absence }> {
  const file = locate(exhibit.part)
  if (!file) return { absence: 'missing' }
  if (!hasRoom) return { absence: 'no-room' }
  try {
    return { url: await (form === 'picture' ? pictureUrl : recordingUrl)(exhibit, file, store) }
  } catch (error) {
    if (error instanceof MediaError)
      return { absence: error instanceof FfmpegMissing ? 'ffmpeg' : 'unreadable' }
    throw error
  }
}

const dataUrl = (mimeType: string, bytes: Buffer) => `data:${mimeType};base64,${bytes.toString('base64')}`

async function pictureUrl(
  { part, stillMs, clip }: Exhibit,
  file: string,
  store: MediaStore,
): Promise<string> {
  const width = WIDTH_PX[stillMs === undefined || clip ? 'picture' : 'frame']
  const path = part.kind === 'video' ? store.poster(file, stillMs ?? 0, width) : store.thumbnail(file, width)
  return dataUrl('image/webp', await readFile(await path))
}

async function recordingUrl({ clip }: Exhibit, file: string, store: MediaStore): Promise<string> {
  if (clip)
    return dataUrl(
      'video/mp4',
      await readFile(await store.clip(file, { ...clip, widthPx: WIDTH_PX.picture })),
    )
  try {
    return dataUrl('audio/mp4', await readFile(await store.smallAudio(file)))
  } catch (error) {
    if (!(error instanceof FfmpegMissing)) throw error
    const { mimeType, bytes } = await store.audio(file)
    return dataUrl(mimeType, bytes)
  }
}
