import { groupBy, memoize, once, unique } from '#shared/collections'
import type { Subset } from '#shared/nouns/dataset'
import { MEDIA_KINDS } from '#shared/nouns/history'
import { AMENDMENT_STATES } from '#shared/nouns/overlay'
import { parseQuery, QueryError } from '#shared/query/parse'
import { amendmentState, readOverlay } from '../annotations/overlay-store'
import { listSubsets } from '../annotations/subsets'
import { readTags } from '../annotations/tags'
import type { DatasetIndex } from '../library/dataset-index'
import { annotationRevision } from '../library/datasets'
import type { IndexedQuestion } from '../library/index-schema'
import type { Workspace } from '../storage/workspace'
import { type Columns, FacetColumn, numberColumn } from './columns'
import { distanceColumn, markedColumns, positionColumn } from './evidence-columns'
import { Filter } from './filter'
import { type Mask, maskOf } from './mask'

const SIZES = ['sessions', 'turns', 'evidence', 'distance'] as const

/** What a query can ask of a dataset when no run is attached. */
export function questionColumns(workspace: Workspace, index: DatasetIndex): Columns {
  const { id, indexFile } = index.dataset
  return workspace.keep(`columns ${id}`, `${indexFile} ${annotationRevision(workspace, id)}`, () =>
    annotatedColumns(workspace, index),
  )
}

function annotatedColumns(workspace: Workspace, index: DatasetIndex): Columns {
  const own = ownColumns(index)
  const marked = markedColumns(workspace, index)
  const columns = {
    ...own,
    facets: new Map(own.facets),
    unlisted: new Map([...own.unlisted, ...marked.unlisted]),
    numbers: new Map([...own.numbers, ...marked.numbers]),
  }
  const add = (
    facet: string,
    order: readonly string[],
    valuesAt: (row: number) => string | string[] | undefined,
  ) => columns.facets.set(facet, new FacetColumn(own.size, valuesAt, { order }))

  const tags = readTags(workspace, index.dataset.id)
  const tagsByRow = groupBy(tags, ({ questionId }) => index.rowOf(questionId))
  add('tag', unique(tags.map(({ tag }) => tag)), (row) => tagsByRow.get(row)?.map(({ tag }) => tag))

  const amendments = [...readOverlay(workspace, index.dataset.id)]
  const states = new Map(
    amendments.map(([id, amendment]) => [index.rowOf(id), amendmentState(index, amendment)]),
  )
  add('overlay', AMENDMENT_STATES, (row) => states.get(row))

  const subsets = listSubsets(workspace, index).flatMap((subset) => {
    const mask = membersOf(subset, index, columns)
    return mask ? { name: subset.name, mask } : []
  })
  const namesOf = (some: typeof subsets) => some.map(({ name }) => name)
  add('subset', namesOf(subsets), (row) => namesOf(subsets.filter(({ mask }) => mask[row])))
  return columns
}

const ownColumns = memoize(({ entries, benchmark }: DatasetIndex): Columns => {
  const column = (
    valuesOf: (entry: IndexedQuestion) => string | string[] | undefined,
    naming?: FacetColumn['naming'],
  ) => new FacetColumn(entries.length, (row) => entries[row] && valuesOf(entries[row]), naming)
  const facetNames = new Set(['type'])
  for (const { question } of entries) for (const name in question.facets) facetNames.add(name)
  const facets = new Map(
    [...facetNames].map((name) => [
      name,
      column(({ question }) => question.facets[name], { labels: benchmark.about.facetLabels?.[name] }),
    ]),
  )
  facets.set(
    'has',
    column(({ has }) => has, { order: MEDIA_KINDS }),
  )
  facets.set('sessions-back', distanceColumn(entries))
  return {
    size: entries.length,
    texts: entries.map(({ question: { id, text, options = [], gold } }) =>
      [id, text, ...options.map((option) => option.text), gold?.answer].join('\n').toLowerCase(),
    ),
    facets,
    unlisted: new Map([
      ['id', once(() => column(({ question }) => question.id))],
      ['history', once(() => column(({ question }) => question.historyId))],
      ['gold', once(() => column(({ question }) => question.gold?.answer))],
      ['evidence-at', once(() => positionColumn(entries))],
    ]),
    numbers: new Map(
      SIZES.filter((size) => !facets.has(size)).map((size) => [
        size,
        once(() => numberColumn(entries, ({ sizes }) => sizes[size])),
      ]),
    ),
  }
})

/** Null when its query can no longer be read. It is then no value, so asking for it gives a warning. */
function membersOf(subset: Subset, index: DatasetIndex, columns: Columns): Mask | null {
  if ('questionIds' in subset) {
    const ids = new Set(subset.questionIds)
    return maskOf(columns.size, (row) => ids.has(index.entries[row]?.question.id ?? ''))
  }
  try {
    return new Filter(columns, parseQuery(subset.query)).mask
  } catch (error) {
    // A facet that it names may have gone with a re-index, which must not break every other query.
    if (error instanceof QueryError) return null
    throw error
  }
}
