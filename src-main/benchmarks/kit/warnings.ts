import type { ProblemKind } from '#shared/nouns/dataset'
import type { Origin, ReadLog } from '../benchmark'

export type Warn = (message: string, kind?: ProblemKind) => void

export const warnerOf =
  (questionId: string, origin: Origin, log: ReadLog): Warn =>
  (message, kind) =>
    log.problem({ ...origin, severity: 'warning', kind, questionId, message })

/** For a file that is an extra, such as a key or captions: what is wrong with a record of it costs no question. */
export const onlyWarning = (log: Pick<ReadLog, 'problem'>): ReadLog => ({
  problem: (problem) => log.problem({ ...problem, severity: 'warning' }),
  progress() {},
})
