import { isUtf8 } from 'node:buffer'
import { isObject } from '#shared/collections'
import { messageOf, UserError } from '#shared/errors'
import { MAX_RECORD_BYTES } from './limits'
import { arrayItems, BorderError, lines, type RawRecord, wholeDocument } from './record-borders'
import { utf8Chunks } from './utf8-chunks'

export type JsonRecord = { line: number } & ({ value: unknown } | { fault: string })

const WRAPPER_KEYS = ['data', 'samples']
const WRAPPED_ARRAY = new RegExp(`^\\s*\\{\\s*"(${WRAPPER_KEYS.join('|')})"\\s*:\\s*\\[`)

/**
 * Streams the records of an array, of `{"data": [...]}`, of JSON Lines or of a lone object, whatever the
 * file is named. A record that is not JSON is yielded as a fault; a file that is cut short throws.
 */
export function* readJsonRecords(
  path: string,
  options: {
    onBytes?: (count: number) => void
    maxRecordBytes?: number
    /** Yields `{"data": [...]}` as one record, for what stands beside the list. */
    keepsWrapper?: boolean
    /** A quicker way to parse some records. It gives undefined for the others. */
    shortcut?: (bytes: Buffer) => object | undefined
  } = {},
): Generator<JsonRecord> {
  const chunks = utf8Chunks(path, options.onBytes)
  try {
    const first: Buffer = chunks.next().value ?? Buffer.alloc(0)
    const head = first.toString()
    if (!head.trim()) throw new UserError('bad-input', `${path} is empty. Download it again.`)
    const { maxRecordBytes = MAX_RECORD_BYTES, keepsWrapper = false } = options
    for (const raw of split(head, prepend(first, chunks), maxRecordBytes, keepsWrapper)) {
      const value = options.shortcut?.(raw.bytes)
      if (value) yield { line: raw.line, value }
      else yield* parse(raw, keepsWrapper)
    }
  } catch (error) {
    if (!(error instanceof BorderError)) throw error
    throw new UserError(
      'bad-input',
      `${path}, line ${error.line}: ${error.message}. If the download did not finish, fetch the file again.`,
    )
  } finally {
    chunks.return(undefined)
  }
}

function split(
  head: string,
  chunks: Iterable<Buffer>,
  maxBytes: number,
  keepsWrapper: boolean,
): Iterable<RawRecord> {
  const isWrapped = !keepsWrapper && WRAPPED_ARRAY.test(head)
  if (isWrapped || /^\s*\[/.test(head)) return arrayItems(chunks, maxBytes, isWrapped)
  const [first = '', second = '{'] = head.match(/\S.*/g) ?? []
  const isOneObjectOnManyLines = first.startsWith('{') && !/\}\s*$/.test(first) && !second.startsWith('{')
  return isOneObjectOnManyLines ? wholeDocument(chunks, maxBytes) : lines(chunks, maxBytes)
}

function* parse({ bytes, line }: RawRecord, keepsWrapper: boolean): Generator<JsonRecord> {
  if (!isUtf8(bytes)) return yield { line, fault: 'The text is not UTF-8. Save the file as UTF-8.' }
  const text = bytes.toString().trim()
  if (!text) return
  let value: unknown
  try {
    value = parseLikePython(text)
  } catch (error) {
    return yield {
      line: line + linesBefore(error, bytes.toString()),
      fault: `This is not valid JSON (${messageOf(error)}). Mend it, or download the file again.`,
    }
  }
  const wrapped =
    isObject(value) && !keepsWrapper ? WRAPPER_KEYS.map((key) => value[key]).find(isListOfObjects) : undefined
  for (const item of wrapped ?? [value]) yield { line, value: item }
}

const isListOfObjects = (value: unknown): value is unknown[] => Array.isArray(value) && isObject(value[0])

function parseLikePython(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return JSON.parse(withNulls(text))
  }
}

/** Python writes bare NaN and Infinity. A text left open matches too, or each quote in it would start a new search. */
const withNulls = (json: string): string =>
  json.replace(/("[^"\\]*(?:\\.[^"\\]*)*"?)|NaN|-?Infinity/g, (_, string) => string ?? 'null')

/** A record may be a whole file, whose first line says little of where to look. */
function linesBefore(syntaxError: unknown, json: string): number {
  const position = /at position (\d+)/.exec(messageOf(syntaxError))?.[1]
  if (!position) return 0
  const end = json.search(/\S/) + Number(position)
  return withNulls(json).slice(0, end).split('\n').length - 1
}

function* prepend<Item>(first: Item, rest: Iterable<Item>): Generator<Item> {
  yield first
  yield* rest
}
