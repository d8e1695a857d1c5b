import { UserError } from '#shared/errors'
import { describeProblem, type Source } from '#shared/nouns/dataset'
import { benchmarkById } from '../benchmarks/registry'
import { isLfsPointer } from '../files/lfs-pointer'
import { peek } from '../files/survey'
import type { IndexSummary } from './index-schema'
import { IndexWriter } from './index-writer'
import { mediaLocator } from './locate-media'

export interface IndexProgress {
  bytes: number
  questions: number
}

/** Reads a download into a new index file. `onProgress` may throw to cancel. */
export async function buildIndex(
  { source, path }: { source: Source; path: string },
  onProgress: (progress: IndexProgress) => void,
): Promise<{ summary: IndexSummary; lfsPointers: string[] }> {
  const writer = new IndexWriter(path)
  const progress = { bytes: 0, questions: 0 }
  const report = () => onProgress(progress)
  try {
    for (const file of source.files) writer.addPeek(peek(file))
    const entries = benchmarkById(source.benchmark).read(source, {
      problem: (problem) => writer.addProblem(problem),
      hasSession: (digest) => writer.hasSession(digest),
      progress: (bytes) => {
        progress.bytes += bytes
        // A reader may read a whole file before it yields anything, and must still be seen and stopped.
        report()
      },
    })
    for (const entry of entries) {
      if ('history' in entry) writer.addHistory(entry)
      else if ('subset' in entry) writer.addSubset(entry.subset)
      else {
        writer.addQuestion(entry.question, entry.raw, entry.origin)
        progress.questions++
      }
      report()
      await writer.keepPace(report)
    }
    const files = [...writer.mediaPaths].map(mediaLocator(source)).filter((file) => file !== null)
    const lfsPointers = files.filter(isLfsPointer)
    const summary = await writer.finish(files.length, report)
    if (summary.questions > 0) return { summary, lfsPointers }
    const why = writer.firstProblem
      ? describeProblem(writer.firstProblem)
      : 'Check that the download is whole.'
    throw new UserError('bad-input', `No question could be read from ${source.files[0]}. ${why}`)
  } finally {
    await writer.close()
  }
}
