import { isDeepStrictEqual } from 'node:util'
import { UserError } from '#shared/errors'
import { plural } from '#shared/format'
import type { EvidencePointer } from '#shared/nouns/evidence'
import type { Question } from '#shared/nouns/question'
import type { RunConfig } from '#shared/nouns/run'
import type { Roles } from '../records/run-store'

// The evidence memory shows the researcher's marks where a benchmark publishes no evidence. Its run freezes them.

type Marked = Map<string, EvidencePointer[]>
type Frozen = RunConfig['markedEvidence']

/** Refuses questions of which the evidence memory could show nothing, and otherwise tells what it will show. */
export function evidenceNotices(questions: Question[], marked: Marked): string[] {
  const unpublished = questions.filter(({ evidence }) => !evidence)
  const own = unpublished.filter(({ id }) => marked.has(id)).length
  const unknown = unpublished.length - own
  if (unknown === questions.length)
    throw new UserError(
      'usage',
      'These questions come without evidence, so the evidence memory has nothing to show. Mark their evidence, or choose another memory.',
    )
  const known = own ? 'evidence>=0 OR marked-evidence>=0' : 'evidence>=0'
  return [
    own && `For ${plural(own, 'question')} the evidence memory shows what you have marked.`,
    unknown &&
      `The evidence memory fails on ${plural(unknown, 'question')} whose evidence is not known, so its run stays incomplete. The query ${known} matches the others.`,
  ].filter((notice) => typeof notice === 'string')
}

/** Only those of the run's own questions, so that other marks do not make it another experiment. */
export const marksOfRun = (marks: Frozen, roles: Roles): Frozen => marksWhere(marks, (id) => roles.has(id))

/** Once the dataset has changed, a frozen mark may point at other turns. It counts only if it still stands. */
export const marksStillStanding = (marks: Frozen, now: Marked): Frozen =>
  marksWhere(marks, (id, pointers) => isDeepStrictEqual(pointers, now.get(id)))

function marksWhere(marks: Frozen, test: (id: string, pointers: EvidencePointer[]) => boolean): Frozen {
  const kept = Object.entries(marks ?? {}).filter((mark) => test(...mark))
  // In order, so that equal marks have one digest.
  return kept.length ? Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1))) : undefined
}
