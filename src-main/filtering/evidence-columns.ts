import { once } from '#shared/collections'
import { markedEvidence } from '../annotations/evidence-marks'
import type { DatasetIndex } from '../library/dataset-index'
import { describeQuestion } from '../library/describe-question'
import { POSITIONS, positionOf } from '../library/evidence-position'
import type { IndexedQuestion } from '../library/index-schema'
import type { Workspace } from '../storage/workspace'
import { type Columns, FacetColumn, numberColumn } from './columns'

/** How many sessions lie between the last evidence and the question, each range by its upper end. */
const DISTANCES = { '0': 0, '1-2': 2, '3-5': 5, '6-10': 10, '11-20': 20, '21-50': 50, '51+': Infinity }

const RANGES = Object.entries(DISTANCES)

const distanceRange = (distance: number | null = null) =>
  distance === null ? undefined : RANGES.find(([, most]) => distance <= most)?.[0]

/** By row. A question without an entry has no value. */
type Entries = (IndexedQuestion | undefined)[]

export const distanceColumn = (entries: Entries): FacetColumn =>
  new FacetColumn(entries.length, (row) => distanceRange(entries[row]?.sizes.distance), {
    order: Object.keys(DISTANCES),
  })

export const positionColumn = (entries: Entries): FacetColumn =>
  new FacetColumn(entries.length, (row) => positionOf(entries[row]?.evidenceReach), { order: POSITIONS })

/** Where the researcher's marks lie. Misses are the likelier to be marked, so these never mix with published evidence. */
export function markedColumns(
  workspace: Workspace,
  index: DatasetIndex,
): Pick<Columns, 'unlisted' | 'numbers'> {
  const marked = markedEvidence(workspace, index)
  const entries = once(() =>
    index.entries.map(({ question, historyHash }) => {
      const evidence = marked.get(question.id)
      return (
        evidence &&
        describeQuestion({ ...question, evidence }, index.history(question.historyId), historyHash)
      )
    }),
  )
  return {
    unlisted: new Map([
      ['marked-sessions-back', once(() => distanceColumn(entries()))],
      ['marked-evidence-at', once(() => positionColumn(entries()))],
    ]),
    numbers: new Map([
      ['marked-evidence', once(() => numberColumn(entries(), (entry) => entry?.sizes.evidence))],
    ]),
  }
}
