// What a file was recognised by is kept in its index, so that adding it again, unchanged, does not open it.

import { isDeepStrictEqual } from 'node:util'
import { type Candidate, peek } from '../files/survey'
import { fromJson } from '../storage/json'
import { openDatabase } from '../storage/sqlite'
import { type FileVersion, fileVersionOf } from './source-stamp'

/** By file: the index that holds it, and the version that was indexed. */
export type Indexed = Map<string, { index: string; version: FileVersion | null }>

export function peekUnlessIndexed(indexed: Indexed, file: string): Candidate {
  const known = indexed.get(file)
  const isUnchanged = known?.version && isDeepStrictEqual(known.version, fileVersionOf(file))
  return (isUnchanged && storedPeek(known.index, file)) || peek(file)
}

function storedPeek(index: string, file: string): Candidate | null {
  try {
    const db = openDatabase(index, { readonly: true, fileMustExist: true })
    try {
      return fromJson(
        db.prepare<[string], string>('SELECT candidate FROM peeks WHERE file = ?').pluck().get(file) ?? null,
      )
    } finally {
      db.close()
    }
  } catch {
    // A lost or damaged index is about to be built again.
    return null
  }
}
