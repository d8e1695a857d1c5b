import { useQuery } from '@tanstack/react-query'
import { formatCount, formatDuration, formatPercent, formatUsd } from '#shared/format'
import { isImported } from '#shared/nouns/imported-run'
import { isProbe } from '#shared/nouns/probe'
import { runFacet } from '#shared/query/query'
import { trpc } from '../api/client'
import { useDataset } from '../api/library'
import type { ListedRun } from '../api/types'
import { Unfiltered } from '../figures/page'
import { describeHeadline } from '../library/describe-headline'
import { ProbeButton } from '../probes/probe-button'
import type { Target } from '../selection/targets'
import { useLocation } from '../state/location'
import { Badge, RunLetter, runTone } from '../ui/badge'
import { Notice } from '../ui/notice'
import { ProgressBar } from '../ui/progress'
import { OutcomeFilters } from './outcome-filters'
import { RunActions } from './run-actions'
import styles from './run-bar.module.css'

/** A process that is killed frees its lock without writing anything, so no event tells of it. */
const ELSEWHERE_POLL_MS = 2000

/** Where each attached run stands, as a whole and whatever the filter. */
export function RunBar({ targets }: { targets: Target[] }) {
  const attached = useLocation(({ runs }) => runs)
  const { data: listed } = useQuery(
    trpc.runs.list.queryOptions(undefined, {
      refetchInterval: ({ state }) =>
        state.data?.some(({ activity }) => activity?.state === 'elsewhere') ? ELSEWHERE_POLL_MS : false,
    }),
  )
  const runs = attached.map((id) => listed?.find((candidate) => candidate.id === id))
  return runs.map(
    (run, position) =>
      run && (
        <RunRow
          key={run.id}
          run={run}
          position={position}
          targets={targets}
          otherName={runs[1 - position]?.name}
          facet={runFacet(attached.length, position, 'outcome')}
        />
      ),
  )
}

interface RunRowProps {
  run: ListedRun
  position: number
  targets: Target[]
  otherName: string | undefined
  facet: string
}

function RunRow({ run, position, targets, otherName, facet }: RunRowProps) {
  const isOnSibling = useLocation(({ dataset }) => dataset !== run.datasetId)
  const dataset = useDataset(run.datasetId)
  const { headline, counts, total, toDo } = run.standing
  return (
    <section className={styles.run} aria-label={`Run ${run.name}`}>
      <div className={styles.line}>
        <div className={styles.facts}>
          <span className={styles.name}>
            <RunLetter position={position} />
            <span title={run.name} data-other-name={otherName}>
              {run.name}
            </span>
          </span>
          {isOnSibling && dataset && <Badge>on {dataset.name}</Badge>}
          <span className={styles.headline}>
            <strong>{headline.text}</strong> {describeHeadline(run.standing)}
          </span>
          {/* A finished retrieval waits for no reply. */}
          <OutcomeFilters
            facet={facet}
            counts={headline.basis === 'retrieval' ? { ...counts, pending: 0 } : counts}
          />
          <Unfiltered />
          <span className={styles.status}>{describeProgress(run)}</span>
        </div>
        {run.standing.scored > 0 && !run.activity && !isProbe(run) && (
          <ProbeButton run={run} targets={targets} />
        )}
        <RunActions run={run} />
      </div>
      {run.pauseReason && !run.activity && (
        <Notice tone="warning" className={styles.reason}>
          Paused: {run.pauseReason}
        </Notice>
      )}
      {run.activity && (
        <div className={styles.progress} data-tone={runTone(position)}>
          <ProgressBar label={`Progress of ${run.name}`} value={(total - toDo) / total} />
        </div>
      )}
    </section>
  )
}

const ACTIVITIES = {
  queued: 'Waiting for its turn',
  running: 'Running',
  stopping: 'Finishing the calls in flight',
  elsewhere: 'Running in another process',
}

function describeProgress({ activity, config, standing, costUsd, hasDatasetChanged }: ListedRun): string {
  const { toDo, total, accuracy, scored, isComplete } = standing
  // An imported run cannot be resumed.
  const idle = isImported(config) ? 'Unfinished' : 'Paused'
  const state = activity ? ACTIVITIES[activity.state] : toDo > 0 && idle
  return [
    state && `${state}, ${formatCount(total - toDo)} of ${formatCount(total)} done`,
    !isComplete && accuracy !== null && `${formatPercent(accuracy)} of ${formatCount(scored)} scored so far`,
    activity?.msLeft && `about ${formatDuration(activity.msLeft)} left`,
    costUsd !== 0 && `cost ${formatUsd(costUsd)}`,
    hasDatasetChanged && 'the dataset has changed since',
  ]
    .filter(Boolean)
    .join(' · ')
}
