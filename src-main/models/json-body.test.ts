import { expect, it } from 'vitest'
import { Base64, jsonBody } from './json-body'

it('writes the very bytes that JSON.stringify would', () => {
  const request = (inline: (bytes: Buffer, prefix: string) => unknown) => ({
    absent: undefined,
    parts: [0, 1, 2, 3, 1000].flatMap((size) => [
      { text: '风筝 "quoted"\n\\ 🪁 \ud800' },
      { url: inline(Buffer.alloc(size, 0xfb), size % 2 ? 'data:image/png;base64,' : '') },
    ]),
  })
  const plain = JSON.stringify(request((bytes, prefix) => prefix + bytes.toString('base64')))
  expect(jsonBody(request((bytes, prefix) => new Base64(bytes, prefix)))).toEqual(Buffer.from(plain))
})
