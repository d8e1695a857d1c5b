import { sum } from '#shared/collections'
import { formatBytes, formatCount, plural } from '#shared/format'
import type { Case } from './case'
import type { Casebook, CaseGroup } from './casebook'

export interface ShownGroup {
  id: string
  description: string
  cases: Case[]
}

export interface FittedCases {
  groups: ShownGroup[]
  /** The same cases, in the order in which they were given room. */
  byPriority: Case[]
  bytesLeft: number
  notes: string[]
}

interface Budget {
  maxBytes: number
  /** On the rest of the report. */
  spentBytes: number
  sizeOf(item: Case): number
}

/** For the groups' headings, and the sentences that say what was left out. */
const RESERVED_BYTES = 8000

/** Groups take turns, so that a rare cause is not crowded out by a common one. */
export function fitCases(
  { groups, maxCases, hasReviewed, read }: Casebook,
  { maxBytes, spentBytes, sizeOf }: Budget,
): FittedCases {
  const wanted = groups
    .flatMap(({ drawn }) => drawn.slice(0, maxCases).map((id, turn) => ({ id, turn })))
    .sort((a, b) => a.turn - b.turn)
  const kept = new Map<string, Case>()
  let bytesLeft = maxBytes - spentBytes - RESERVED_BYTES
  for (const { id } of wanted) {
    const item = read(id)
    const size = sizeOf(item)
    if (size > bytesLeft) break
    bytesLeft -= size
    kept.set(id, item)
  }

  const total = sum(groups.map(({ questionIds }) => questionIds.length))
  const limit =
    kept.size < wanted.length
      ? `to stay within ${formatBytes(maxBytes)}`
      : `to show at most ${maxCases} of each kind`
  const choice = hasReviewed
    ? 'Those that the researcher reviewed come first, and the rest were drawn at random'
    : 'Those shown were drawn at random'
  const notes = [
    kept.size < total &&
      `${formatCount(total - kept.size)} of ${plural(total, 'case')} left out, ${limit}. ${choice}; every figure counts them all.`,
    spentBytes > maxBytes &&
      `Even without cases the report takes ${formatBytes(spentBytes)}, more than the limit of ${formatBytes(maxBytes)}.`,
  ]
  return {
    groups: groups.map((group) => shownGroup(group, kept)),
    byPriority: [...kept.values()],
    bytesLeft,
    notes: notes.filter((note) => note !== false),
  }
}

function shownGroup({ id, meaning, questionIds }: CaseGroup, kept: Map<string, Case>): ShownGroup {
  const cases = questionIds.flatMap((questionId) => kept.get(questionId) ?? [])
  const shown = cases.length < questionIds.length ? `, ${formatCount(cases.length)} shown` : ''
  return { id, description: `${plural(questionIds.length, 'question')}${shown}. ${meaning}`, cases }
}
