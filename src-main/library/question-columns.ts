import { groupBy, unique } from '#shared/collections'
import type { Subset } from '#shared/nouns/dataset'
import { MEDIA_KINDS } from '#shared/nouns/history'
import { AMENDMENT_STATES } from '#shared/nouns/overlay'
import { parseQuery, QueryError } from '#shared/query/parse'
import { listSubsets } from '../annotations/subsets'
import { readTags } from '../annotations/tags'
import { amendmentState, readOverlay } from '../review/overlay-store'
import type { Workspace } from '../storage/workspace'
import { type Columns, FacetColumn, type Mask } from './columns'
import type { DatasetIndex } from './dataset-index'
import { POSITIONS, positionOf } from './evidence-position'
import { Filter } from './filter'
import type { IndexedQuestion } from './index-schema'

const SIZES = ['sessions', 'turns', 'evidence', 'distance'] as const

/** How many sessions lie between the last evidence and the question, each range by its upper end. */
const DISTANCES = { '0': 0, '1-2': 2, '3-5': 5, '6-10': 10, '11-20': 20, '21-50': 50, '51+': Infinity }

const distanceRange = (distance: number | null) =>
  distance === null ? undefined : Object.entries(DISTANCES).find(([, most]) => distance <= most)?.[0]

/** What a query can ask of a dataset when no run is attached. */
export function questionColumns(workspace: Workspace, index: DatasetIndex): Columns {
  const { id, indexFile } = index.dataset
  const [subsets, tags] = [listSubsets(workspace, index), readTags(workspace, id)]
  const amended = [...readOverlay(workspace, id)].map(
    ([questionId, amendment]) => [questionId, amendmentState(index, amendment)] as const,
  )
  return workspace.keep(
    `annotated columns ${id}`,
    JSON.stringify([indexFile, subsets, tags, amended]),
    () => {
      const own = workspace.keep(`columns ${id}`, indexFile, () => ownColumns(index))
      const columns = { ...own, facets: new Map(own.facets) }
      const tagsById = groupBy(tags, ({ questionId }) => questionId)
      const tagsAt = (row: number) =>
        tagsById.get(index.entries[row]?.question.id ?? '')?.map(({ tag }) => tag)
      columns.facets.set(
        'tag',
        new FacetColumn(own.size, tagsAt, { order: unique(tags.map(({ tag }) => tag)) }),
      )
      const states = new Map(amended)
      const stateAt = (row: number) => states.get(index.entries[row]?.question.id ?? '')
      columns.facets.set('overlay', new FacetColumn(own.size, stateAt, { order: AMENDMENT_STATES }))

      const members = subsets.map((subset) => ({
        name: subset.name,
        mask: membersOf(subset, index, columns),
      }))
      const subsetsAt = (row: number) => members.filter(({ mask }) => mask[row]).map(({ name }) => name)
      columns.facets.set(
        'subset',
        new FacetColumn(own.size, subsetsAt, { order: subsets.map(({ name }) => name) }),
      )
      return columns
    },
  )
}

function ownColumns({ entries, benchmark }: DatasetIndex): Columns {
  const column = (
    valuesOf: (entry: IndexedQuestion) => string | string[] | undefined,
    naming?: FacetColumn['naming'],
  ) => new FacetColumn(entries.length, (row) => entries[row] && valuesOf(entries[row]), naming)
  const facetNames = unique(['type', ...entries.flatMap(({ question }) => Object.keys(question.facets))])
  const facets = new Map(
    facetNames.map((name) => [
      name,
      column(({ question }) => question.facets[name], { labels: benchmark.about.facetLabels?.[name] }),
    ]),
  )
  facets.set(
    'has',
    column(({ has }) => has, { order: MEDIA_KINDS }),
  )
  facets.set(
    'sessions-back',
    column(({ sizes }) => distanceRange(sizes.distance), { order: Object.keys(DISTANCES) }),
  )
  return {
    size: entries.length,
    texts: entries.map(({ question: { id, text, options = [], gold } }) =>
      [id, text, ...options.map((option) => option.text), gold?.answer].join('\n').toLowerCase(),
    ),
    facets,
    unlisted: new Map([
      ['id', () => column(({ question }) => question.id)],
      ['history', () => column(({ question }) => question.historyId)],
      ['gold', () => column(({ question }) => question.gold?.answer)],
      ['evidence-at', () => column(({ evidenceReach }) => positionOf(evidenceReach), { order: POSITIONS })],
    ]),
    numbers: new Map(
      SIZES.filter((size) => !facets.has(size)).map((size) => [size, (row) => entries[row]?.sizes[size]]),
    ),
  }
}

function membersOf(subset: Subset, index: DatasetIndex, columns: Columns): Mask {
  if ('questionIds' in subset) {
    const ids = new Set(subset.questionIds)
    return Uint8Array.from(index.entries, ({ question }) => Number(ids.has(question.id)))
  }
  try {
    return new Filter(columns, parseQuery(subset.query)).mask
  } catch (error) {
    // A facet that it names may have gone with a re-index, which must not break every other query.
    if (error instanceof QueryError) return new Uint8Array(columns.size)
    throw error
  }
}
