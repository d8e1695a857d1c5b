import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { compareNaturally } from '#shared/collections'
import { messageOf, UserError } from '#shared/errors'
import { withLowerCaseNames } from './field-case'
import { isObject, readJsonRecords } from './json-records'
import { MB } from './limits'
import { finishedName, isUnfinished } from './unfinished'

/** A data file that some benchmark may recognise. */
export interface Candidate {
  path: string
  name: string
  /** Its first readable record, or its only object, with each field also in lower case; empty when there is none. */
  firstRecord: Record<string, unknown>
  /** Why nothing could be read from it. */
  fault?: string
}

// Deep enough for a Hugging Face cache: repository, snapshots, revision, then three folders of its own.
const MAX_DEPTH = 6
const MAX_PEEKED_RECORD_BYTES = 64 * MB
const MAX_PEEKED_RECORDS = 5

export const isArchive = (name: string): boolean => /\.(zip|7z|tgz|tar(\.[\w.-]+)?)$/i.test(name)

const isDataFile = (name: string) => /\.(json|jsonl|ndjson)$/i.test(name) || isArchive(name)

/** The JSON files, JSON Lines files and archives at or below a path, in natural order. Archives are not opened. */
export function survey(path: string, look = peek): Candidate[] {
  return filesUnder(path, isDataFile).map((file) => look(file))
}

/**
 * The wanted files at or below a folder, in natural order. A path that is itself a file is always wanted. So is
 * what an unfinished download left in a wanted file's place, which is then reported as unreadable.
 */
export function filesUnder(
  path: string,
  isWanted: (name: string) => boolean,
  maxDepth = MAX_DEPTH,
): string[] {
  if (!existsSync(path)) throw new UserError('not-found', `${path} does not exist. Check the path.`)
  const visited = new Set<string>()

  function* walk(folder: string, depth: number): Generator<string> {
    const real = realpathSync(folder)
    if (visited.has(real)) return
    visited.add(real)
    for (const entry of visibleEntries(folder, depth > 0)) {
      const child = join(folder, entry.name)
      const target = entry.isSymbolicLink() && existsSync(child) ? statSync(child) : entry
      const isLeftover = isUnfinished(child) && existsSync(finishedName(child))
      if (target.isDirectory()) {
        if (depth < maxDepth) yield* walk(child, depth + 1)
      } else if ((target.isFile() || target.isSymbolicLink()) && !isLeftover) {
        if (isWanted(finishedName(entry.name))) yield child
      }
    }
  }
  return statSync(path).isDirectory() ? [...walk(path, 0)] : [path]
}

function visibleEntries(folder: string, isOptional: boolean): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules' && name !== '__MACOSX')
      .sort((a, b) => compareNaturally(a.name, b.name))
  } catch (error) {
    if (isOptional) return []
    throw new UserError(
      'bad-input',
      `${folder} cannot be listed (${messageOf(error)}). Check its permissions.`,
    )
  }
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
