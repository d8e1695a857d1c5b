import { randomUUID } from 'node:crypto'
import { sum } from '#shared/collections'

/** Stands in a request for the string of `prefix` and then `bytes` in base64. */
export class Base64 {
  constructor(
    readonly bytes: Buffer,
    readonly prefix = '',
  ) {}
}

const base64Length = (bytes: Buffer) => Math.ceil(bytes.length / 3) * 4

/** JSON in UTF-8. Media is written straight into it, since `JSON.stringify` would copy megabytes several times over. */
export function jsonBody(value: object): Buffer {
  const media: Buffer[] = []
  // No text can hold it, by chance or by design.
  const gap = randomUUID()
  const texts = JSON.stringify(value, (_, item: unknown) => {
    if (!(item instanceof Base64)) return item
    media.push(item.bytes)
    return item.prefix + gap
  }).split(gap)

  const body = Buffer.alloc(sum(texts.map((text) => Buffer.byteLength(text))) + sum(media.map(base64Length)))
  let written = 0
  for (const [at, text] of texts.entries()) {
    written += body.write(text, written)
    written += body.write(media[at]?.toString('base64') ?? '', written, 'latin1')
  }
  return body
}
