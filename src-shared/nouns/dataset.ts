import { formatCount, plural } from '../format'

/** The faults that the audit tells apart. Any other problem has no kind. */
export type ProblemKind =
  | 'duplicate-id'
  | 'no-gold'
  | 'gold-not-an-option'
  | 'evidence-nowhere'
  | 'evidence-repaired'
  | 'evidence-empty'
  | 'unexpected-field'
  | 'stub-video'
  | 'implausible-duration'

/** Something unexpected in a download. */
export interface Problem {
  /** `skipped` means that a record was left out of the dataset; after a `warning` it is still there. */
  severity: 'skipped' | 'warning'
  kind?: ProblemKind
  file: string
  line?: number
  questionId?: string
  /** It bears on every question of this history. */
  historyId?: string
  /** It bears on every question whose raw record has this field. */
  field?: string
  message: string
}

export function describeProblem({ file, line, questionId, message }: Problem): string {
  const place = [file, line && `line ${line}`, questionId && `question ${questionId}`]
    .filter(Boolean)
    .join(', ')
  return place ? `${place}: ${message}` : message
}

/** The files that make one dataset. All paths are absolute. */
export interface Source {
  benchmark: string
  /** Tells apart the datasets of one download, such as `32k`. */
  variant?: string
  /** The folder that media paths start from, and that they may not leave. */
  root: string
  /** Every file whose content is indexed, so that a change to any of them is noticed. */
  files: string[]
  mediaDir?: string
  answersFile?: string
}

export interface Dataset {
  id: number
  name: string
  benchmark: string
  source: Source
  /** Of the questions and histories, so the same content has the same fingerprint on any machine. */
  fingerprint: string
  questions: number
  histories: number
  /** Distinct files, counted when the dataset was indexed. */
  media: { total: number; missing: number }
  problemCount: number
  /** How many of the problems are records that were left out. */
  skippedCount: number
  indexedAt: string
}

export type Subset = { name: string } & ({ query: string } | { questionIds: string[] })

export interface Reindexed {
  dataset: Dataset
  /** The fingerprint differs from the one before. */
  hasChanged: boolean
  warnings: string[]
}

export const describeReindexed = ({ dataset: { name, questions, media }, hasChanged }: Reindexed): string =>
  [
    hasChanged
      ? `${name} now has ${plural(questions, 'question')}, and its content has changed. Predictions on what changed are stale.`
      : `${name} has the same ${plural(questions, 'question')} as before.`,
    ...(media.missing
      ? [`${formatCount(media.missing)} of ${plural(media.total, 'media file')} not found.`]
      : []),
  ].join(' ')
