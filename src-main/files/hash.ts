import { createHash, hash } from 'node:crypto'
import { isObject } from '#shared/collections'

/** 96 bits of SHA-256: short enough to store with every row, long enough never to collide. */
const SHORT_LENGTH = 24

export const shortHash = (content: string | Buffer): string => hash('sha256', content).slice(0, SHORT_LENGTH)

/** The `shortHash` of the pieces joined. */
export function shortHashOfPieces(pieces: Iterable<string>): string {
  const sha256 = createHash('sha256')
  for (const piece of pieces) sha256.update(piece)
  return sha256.digest('hex').slice(0, SHORT_LENGTH)
}

/** JSON with sorted keys, so that equal values are equal texts however they were built. */
export const canonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_, item: unknown) =>
    isObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  )
