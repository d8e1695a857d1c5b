import { skipToken, useQuery } from '@tanstack/react-query'
import { ChartNoAxesColumn, SearchX } from 'lucide-react'
import { PICKED_BY_RESULTS, picksByResults } from '#shared/query/by-results'
import { runFacet } from '#shared/query/query'
import { keepForSameRuns, trpc } from '../api/client'
import { useBenchmark } from '../api/library'
import { ClearFilter, FigurePage, FilterNote } from '../figures/page'
import { useLocation } from '../state/location'
import { EmptyState, ErrorState, LoadingState } from '../ui/empty-state'
import { Notice } from '../ui/notice'
import type { Attached } from './attached'
import { Chapters } from './chapters'
import { chaptersOf } from './contents'
import { Scores } from './score'

/** The attached runs' figures on the questions that match the filter. */
export function SummaryView() {
  const { dataset, runs, where } = useLocation()
  const hasRuns = dataset !== null && runs.length > 0
  const { data, error, isPlaceholderData, refetch } = useQuery(
    trpc.runs.summary.queryOptions(hasRuns ? { dataset, runs, where } : skipToken, {
      // The last figures stay, dimmed, so that the page keeps its place while the filter changes.
      placeholderData: keepForSameRuns(runs),
    }),
  )
  const benchmark = useBenchmark(data?.runs[0]?.benchmark)

  if (!hasRuns) {
    return (
      <EmptyState icon={ChartNoAxesColumn} title="No run is attached">
        Tick a run in the sidebar, or two to compare them.
      </EmptyState>
    )
  }
  if (error) return <ErrorState title="The summary could not be made" error={error} onRetry={refetch} />
  if (!data || !benchmark) return <LoadingState label="Counting…" />
  if (data.runs.every(({ total }) => total === 0))
    return <EmptyState icon={SearchX} title="No question that was run matches" action={<ClearFilter />} />

  const each: Attached[] = data.runs.map((summary, position) => ({
    summary,
    position,
    isCompared: runs.length > 1,
    facetOf: (facet: string) => runFacet(runs.length, position, facet),
  }))
  const view = { dataset, runs, where }
  return (
    <FigurePage id={runs.join()} isOutdated={isPlaceholderData}>
      <FilterNote where={where} />
      {picksByResults(where) && <Notice tone="warning">{PICKED_BY_RESULTS}</Notice>}
      <Scores view={view} runs={each} isOutdated={isPlaceholderData} />
      <Chapters chapters={chaptersOf({ view, each, benchmark, diff: data.diff })} />
    </FigurePage>
  )
}
