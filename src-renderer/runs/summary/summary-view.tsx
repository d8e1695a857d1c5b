import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query'
import { ChartNoAxesColumn } from 'lucide-react'
import { runFacet } from '#shared/query/query'
import { trpc } from '../../api/client'
import { useBenchmark } from '../../api/library'
import { carryQuery } from '../../state/carry-query'
import { useLocation } from '../../state/location'
import { EmptyState, ErrorState, LoadingState } from '../../ui/empty-state'
import form from '../../ui/form.module.css'
import { Notice } from '../../ui/notice'
import { Comparison } from '../comparison/comparison'
import { BenchmarkTables } from './benchmark-tables'
import { Causes, Outcomes } from './breakdowns'
import { External, Judges, Repeats, Settings, Usage } from './details'
import type { Attached } from './parts'
import { Score } from './score'
import styles from './summary.module.css'

/** The attached runs' figures on the questions that match the filter. */
export function SummaryView() {
  const { dataset, runs, where } = useLocation()
  const hasRuns = dataset !== null && runs.length > 0
  const { data, error, isPlaceholderData, refetch } = useQuery(
    trpc.runs.summary.queryOptions(hasRuns ? { dataset, runs, where } : skipToken, {
      // The last figures stay, dimmed, so that the page keeps its place while the filter changes.
      placeholderData: keepPreviousData,
    }),
  )
  const benchmark = useBenchmark(data?.runs[0]?.benchmark)
  if (!hasRuns) {
    return (
      <EmptyState icon={ChartNoAxesColumn} title="No run is attached">
        Choose a run to see its scores, or two to compare them.
      </EmptyState>
    )
  }
  if (error) return <ErrorState title="The summary could not be made" error={error} onRetry={refetch} />
  if (!data || !benchmark) return <LoadingState label="Counting" />

  const each: Attached[] = data.runs.map((summary, position) => ({
    summary,
    position,
    isCompared: runs.length > 1,
    facetOf: (facet: string) => runFacet(runs.length, position, facet),
  }))
  const hasScores = data.runs.some(({ scored }) => scored > 0)
  const [only] = each.length === 1 ? each : []
  return (
    <div className={styles.summary}>
      <div className={styles.page} inert={isPlaceholderData}>
        {where.trim() && (
          <p className={form.note}>
            Only the questions that match <code>{where}</code>
          </p>
        )}
        {carryQuery(where, runs, []) !== where && (
          <Notice tone="warning">
            This filter picks questions by their results. The figures describe those questions, and say
            nothing of how good a model is.
          </Notice>
        )}
        <div className={only ? form.stack : styles.halves}>
          {each.map((run) => (
            <Score key={run.summary.name} {...run} />
          ))}
        </div>
        {data.diff && <Comparison diff={data.diff} />}
        <div className={styles.halves}>
          {each.map((run) => (
            <Outcomes key={run.summary.name} {...run} />
          ))}
          {hasScores && each.map((run) => <Causes key={run.summary.name} {...run} />)}
        </div>
        <BenchmarkTables runs={each} benchmark={benchmark} />
        <div className={styles.halves}>
          {each.map((run) => (
            <div key={run.summary.name} className={styles.column}>
              <External {...run} />
              <Repeats {...run} />
              <Judges {...run} />
              <Usage {...run} />
              {!only && <Settings {...run} />}
            </div>
          ))}
          {only && <Settings {...only} />}
        </div>
      </div>
    </div>
  )
}
