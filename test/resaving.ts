import fc from 'fast-check'
import { isObject } from '#shared/collections'
import { UserError } from '#shared/errors'

// Generators of what happens to a file between its author and MemScope.

const ENCODINGS = {
  'UTF-8': (text: string) => Buffer.from(text),
  'UTF-8 with a BOM': (text: string) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 without a BOM': (text: string) => Buffer.from(text, 'utf16le'),
  'big-endian UTF-16': (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
}

export const textStyles = fc.record(
  {
    encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
    padding: fc.constantFrom('', '\n', '\n\n'),
  },
  { noNullPrototype: true },
)

export const saveText = (text: string, { encoding, lineEnd, padding }): Buffer =>
  ENCODINGS[encoding](`${padding}${text}${padding}`.replaceAll('\n', lineEnd))

const LAYOUTS = {
  compact: (content: unknown) => JSON.stringify(content),
  indented: (content: unknown) => JSON.stringify(content, null, 2),
  list: (content: unknown) => JSON.stringify([content].flat(), null, '\t'),
  lines: (content: unknown) =>
    [content]
      .flat()
      .map((record) => JSON.stringify(record))
      .join('\n'),
  'spaced lines': (content: unknown) =>
    [content]
      .flat()
      .map((record) => JSON.stringify(record))
      .join('\n \n'),
}

export const jsonStyles = fc.record({
  text: textStyles,
  layout: fc.constantFrom(...Object.keys(LAYOUTS)),
  hasNaN: fc.boolean(),
  hasNumbers: fc.boolean(),
  hasCapitals: fc.boolean(),
})

export function saveJson(content: unknown, { text, layout, hasNaN, hasNumbers, hasCapitals }): Buffer {
  const restyled = JSON.parse(JSON.stringify(content), (_, value) => {
    if (value === null && hasNaN) return '<NaN>'
    if (typeof value === 'string' && hasNumbers && /^(0|[1-9]\d{0,9})$/.test(value)) return Number(value)
    if (!isObject(value) || !hasCapitals) return value
    return Object.fromEntries(Object.entries(value).map(([name, field]) => [name.toUpperCase(), field]))
  })
  return saveText(LAYOUTS[layout](restyled).replaceAll('"<NaN>"', 'NaN'), text)
}

const place = fc.noBias(fc.nat(2 ** 24))

export const byteDamages = fc.record({
  place,
  removed: fc.constantFrom(0, 1, 7, Infinity),
  inserted: fc.constantFrom('', '"', '\\', ',', '\n', '[', ']', '{', '}', '\0\0\0', '\xff'),
})

/** A cut never falls between lines: what is left would be a whole, shorter file, which no reader could tell. */
export function damageBytes(bytes: Buffer, { place, removed, inserted }): Buffer {
  const at = place % bytes.length
  const isBetweenLines = removed === Infinity && bytes.subarray(Math.max(0, at - 1), at + 1).includes('\n')
  if (isBetweenLines) return damageBytes(bytes, { place: place + 1, removed, inserted: '' })
  return Buffer.concat([bytes.subarray(0, at), Buffer.from(inserted, 'latin1'), bytes.subarray(at + removed)])
}

const valueDamages = fc.record({
  path: fc.array(place, { minLength: 1, maxLength: 7 }),
  value: fc.constantFrom(
    ...[null, true, -1, 0.5, 1e300, '', ' ', 'None', '__proto__', 'DAY99999999999, 10:00:00', '../\0'],
    ...[{}, { toString: 1 }, [null], [[1]], [{}]],
  ),
})

/** Puts `value` in the place of another, wherever `path` leads. */
function damageValue(content: unknown, { path: [step, ...path], value }): unknown {
  const keys = step !== undefined && typeof content === 'object' && content ? Object.keys(content) : []
  if (keys.length === 0) return value
  const key = keys[step % keys.length]
  const copy = Array.isArray(content) ? [...content] : { ...(content as object) }
  return Object.assign(copy, { [key]: damageValue(copy[key], { path, value }) })
}

/** A file of JSON with some bytes, or one value, damaged. */
export const damagedFiles = (bytes: Buffer, content: unknown) =>
  fc.oneof(
    byteDamages.map((damage) => damageBytes(bytes, damage)),
    valueDamages.map((damage) => JSON.stringify(damageValue(content, damage))),
  )

/** Undefined when the file is refused with a message. Any other exception is a fault of ours. */
export function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read()
  } catch (error) {
    if (error instanceof UserError) return undefined
    throw error
  }
}
