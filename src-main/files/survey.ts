import { basename } from 'node:path'
import { isObject } from '#shared/collections'
import { messageOf } from '#shared/errors'
import { withLowerCaseNames } from './field-case'
import { filesUnder } from './files-under'
import { readJsonRecords } from './json-records'
import { MB } from './limits'

/** A data file that some benchmark may recognise. */
export interface Candidate {
  path: string
  name: string
  /** Its first readable record, or its only object, with each field also in lower case; empty when there is none. */
  firstRecord: Record<string, unknown>
  /** Why nothing could be read from it. */
  fault?: string
}

const MAX_PEEKED_RECORD_BYTES = 64 * MB
const MAX_PEEKED_RECORDS = 5

export const isArchive = (name: string): boolean => /\.(zip|7z|tgz|tar(\.[\w.-]+)?)$/i.test(name)

const isDataFile = (name: string) => /\.(json|jsonl|ndjson)$/i.test(name) || isArchive(name)

/** The JSON files, JSON Lines files and archives at or below a path, in natural order. Archives are not opened. */
export function survey(path: string, look = peek): Candidate[] {
  return filesUnder(path, isDataFile).map((file) => look(file))
}

export function peek(path: string): Candidate {
  const candidate: Candidate = { path, name: basename(path), firstRecord: {} }
  if (isArchive(candidate.name)) return candidate
  try {
    let seen = 0
    for (const record of readJsonRecords(path, { maxRecordBytes: MAX_PEEKED_RECORD_BYTES })) {
      if ('fault' in record) candidate.fault ??= `${path}, line ${record.line}: ${record.fault}`
      else if (isObject(record.value))
        return {
          path,
          name: candidate.name,
          firstRecord: { ...withLowerCaseNames(record.value), ...record.value },
        }
      if (++seen === MAX_PEEKED_RECORDS) break
    }
  } catch (error) {
    candidate.fault = messageOf(error)
  }
  return candidate
}
