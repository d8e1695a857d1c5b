import { basename } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { formatCount, listSome, plural } from '#shared/format'
import type { Dataset } from '#shared/nouns/dataset'
import type { MediaPart } from '#shared/nouns/history'
import { benchmarkById } from '../benchmarks/registry'
import { MediaError } from '../media/sources'
import type { Workspace } from '../storage/workspace'
import { type MediaRow, openIndex } from './dataset-index'
import { saveMissingCount } from './datasets'
import { type LocateMedia, mediaLocator } from './locate-media'

const FILES_BETWEEN_PAUSES = 200

export const missingMediaMessage = ({ kind, path }: Pick<MediaPart, 'kind' | 'path'>): string =>
  `The ${kind} ${path || '(no path given)'} is missing from the dataset's folders.`

export function locateOrFail(part: MediaPart, locate: LocateMedia): string {
  const file = locate(part.path)
  if (file) return file
  throw new MediaError(`${missingMediaMessage(part)} Download it, or add the dataset with --media-dir.`)
}

/** Media is often downloaded after the questions, so this looks again. Other requests are answered meanwhile. */
export async function recountMissingMedia(
  workspace: Workspace,
  key: string | number,
  onFound?: (file: string) => void,
): Promise<MediaRow[]> {
  const index = openIndex(workspace, key)
  // The index's own locator knows only the folders that existed when it was opened.
  const locate = mediaLocator(index.dataset.source)
  const missing: MediaRow[] = []
  for (const [position, media] of index.allMedia().entries()) {
    const file = locate(media.path)
    if (file) onFound?.(file)
    else missing.push(media)
    if (position % FILES_BETWEEN_PAUSES === 0) await setImmediate()
  }
  if (missing.length !== index.dataset.media.missing)
    saveMissingCount(workspace, index.dataset, missing.length)
  return missing
}

/** Worked out afresh each time, so that it is gone once it has been followed. */
export const missingMediaAdvice = ({ source, media }: Dataset): string | undefined =>
  media.missing > 0 ? benchmarkById(source.benchmark).explainMissingMedia?.(source) : undefined

/** Pointers are on disk, so they do not count as missing. */
export const lfsPointerAdvice = ({ name, media }: Dataset, pointers: string[]): string | undefined =>
  pointers.length
    ? `Git LFS pointers stand in for ${formatCount(pointers.length)} of ${plural(media.total, 'media file')} of "${name}" (${listSome(pointers.map((file) => basename(file)))}), so questions that need them will fail. Run "git lfs pull" in the download.`
    : undefined
