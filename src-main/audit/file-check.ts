import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { availableParallelism } from 'node:os'
import { pipeline } from 'node:stream/promises'
import { setImmediate } from 'node:timers/promises'
import PQueue from 'p-queue'
import { messageOf } from '#shared/errors'
import type { FileCheckExtent } from '#shared/nouns/file-check'
import type { Checksum } from '../benchmarks/benchmark'
import type { DatasetIndex, MediaRow } from '../library/dataset-index'
import { mediaLocator } from '../library/locate-media'
import { FfmpegMissing } from '../media/ffmpeg'
import { fromJson } from '../storage/json'
import type { Workspace } from '../storage/workspace'
import { inspectMedia } from './inspect-media'
import type { Observation } from './observation'

/** Few enough that the disk and the thumbnails on screen still get their turn. */
const PARALLEL_FILES = Math.min(availableParallelism(), 3)

/** What opening every file found. It is kept until the dataset is indexed anew. */
export interface FileCheck extends FileCheckExtent {
  observations: Observation[]
}

export interface CheckProgress {
  done: number
  total: number
}

export interface CheckOptions {
  signal?: AbortSignal
  onProgress?: (progress: CheckProgress) => void
}

/** A check that is cancelled keeps nothing, so a part can never pass for the whole. */
export async function checkFiles(
  workspace: Workspace,
  index: DatasetIndex,
  { signal, onProgress }: CheckOptions = {},
): Promise<void> {
  const { id, indexFile, source } = index.dataset
  const locate = mediaLocator(source)
  const allMedia = index.allMedia()
  const listed = index.benchmark.checksums?.(source) ?? []
  const wholeHistories = mediaThatStandsAlone(index)
  const media = { opened: 0, videos: 0, needingFfmpeg: 0 }
  const checksums = { matching: 0, differing: 0, notOnDisk: 0 }

  async function open(row: MediaRow): Promise<Observation[]> {
    const file = locate(row.path)
    if (!file) return []
    try {
      const found = await inspectMedia(workspace.media, {
        ...row,
        file,
        isWholeHistory: wholeHistories.has(row.id),
      })
      media.opened++
      if (row.kind === 'video') media.videos++
      return found
    } catch (error) {
      if (!(error instanceof FfmpegMissing)) throw error
      media.needingFfmpeg++
      return []
    }
  }

  const idByPath = new Map(allMedia.map(({ id, path }) => [path, id]))
  async function verify({ path, sha256 }: Checksum): Promise<Observation[]> {
    const file = locate(path)
    const fault = file && (await digestFault(file, sha256, signal))
    checksums[!file ? 'notOnDisk' : fault ? 'differing' : 'matching']++
    return fault
      ? [{ check: 'checksum-mismatch', file: path, mediaId: idByPath.get(path), message: fault }]
      : []
  }

  const tasks = [...allMedia.map((row) => () => open(row)), ...listed.map((entry) => () => verify(entry))]
  const found = await workThrough(tasks, { signal, onProgress })
  const check: FileCheck = {
    checkedAt: new Date().toISOString(),
    media,
    checksums: listed.length ? checksums : null,
    observations: found.flat(),
  }
  // The dataset may have been removed or indexed anew meanwhile.
  workspace
    .sql(
      'INSERT OR REPLACE INTO file_checks SELECT id, index_file, ? FROM datasets WHERE id = ? AND index_file = ?',
    )
    .run(JSON.stringify(check), id, indexFile)
  workspace.emit({ topic: 'audits' })
}

export const lastFileCheck = (workspace: Workspace, { dataset }: DatasetIndex): FileCheck | null =>
  fromJson(
    workspace
      .sql<string>('SELECT result FROM file_checks WHERE dataset_id = ? AND index_file = ?')
      .pluck()
      .get(dataset.id, dataset.indexFile) ?? null,
  )

async function workThrough<Result>(
  tasks: (() => Promise<Result>)[],
  { signal, onProgress }: CheckOptions,
): Promise<Result[]> {
  const queue = new PQueue({ concurrency: PARALLEL_FILES })
  let done = 0
  const counted = async (task: () => Promise<Result>) => {
    // A missing file is dealt with at once, and thousands in a row would hold up the interface.
    await setImmediate()
    const result = await task()
    if (!signal?.aborted) onProgress?.({ done: ++done, total: tasks.length })
    return result
  }
  signal?.throwIfAborted()
  const cancelled = new Promise<never>((_, fail) =>
    signal?.addEventListener('abort', () => fail(signal.reason)),
  )
  try {
    return await Promise.race([queue.addAll(tasks.map((task) => () => counted(task))), cancelled])
  } finally {
    queue.clear()
  }
}

/** The ids of media that is all that some history holds. */
const mediaThatStandsAlone = ({ db }: DatasetIndex): Set<string> =>
  new Set(
    db
      .prepare<[], string>(
        'SELECT min(media_id) FROM sessions JOIN media_uses USING (body_id) GROUP BY history_id HAVING count(*) = 1',
      )
      .pluck()
      .all(),
  )

async function digestFault(file: string, sha256: string, signal?: AbortSignal): Promise<string | null> {
  const hash = createHash('sha256')
  try {
    await pipeline(createReadStream(file), hash, { signal })
  } catch (error) {
    return `It cannot be read (${messageOf(error)}). Check its permissions.`
  }
  return hash.digest('hex') === sha256 ? null : "Its SHA-256 is not the publisher's. Download it again."
}
