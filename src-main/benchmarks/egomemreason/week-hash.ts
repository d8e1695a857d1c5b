import { posix } from 'node:path'
import { type History, isMedia, type Part } from '#shared/nouns/history'
import { shortHash } from '../../files/hash'

/** The same wherever the files lie. A clip is known by its name, and a still by its clip's folder and its name. */
export function weekHash({ sessions }: History): string {
  const turns = sessions.flatMap(({ turns }) => turns)
  return shortHash(
    JSON.stringify(turns.map(({ startMs, endMs, parts }) => [startMs, endMs, parts.map(placeless)])),
  )
}

function placeless(part: Part): unknown {
  if (!isMedia(part)) return part
  return part.kind === 'video' ? posix.basename(part.path) : [part.atMs, ...part.path.split('/').slice(-2)]
}
