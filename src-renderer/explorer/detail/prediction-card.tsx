import { formatCount, formatLatency } from '#shared/format'
import type { QuestionResult } from '../../api/types'
import { Reruns } from '../../probes/reruns'
import { useReviewedId } from '../../review/reviewed-run'
import { Badge, RunLetter, runTone } from '../../ui/badge'
import { DiffedText } from '../../ui/diffed-text'
import { Notice } from '../../ui/notice'
import { OutcomeBadge } from '../../ui/outcome-badge'
import { CardActions, CardReview, OverrideBadge } from './card-review'
import { CauseNote } from './cause-note'
import { MemoryNotes } from './memory-notes'
import styles from './prediction.module.css'
import { type Prediction, Reply } from './reply'
import { Scoring } from './scoring'

const NOTABLE_LATENCY_MS = 100

interface PredictionCardProps {
  position: number
  run: { id: number; name: string }
  isCompared: boolean
  benchmarkTitle: string
  result: QuestionResult | null
  /** Of every attached run, so that this one's own words can be marked. */
  replies: string[]
}

export function PredictionCard({
  position,
  run,
  isCompared,
  benchmarkTitle,
  result,
  replies,
}: PredictionCardProps) {
  const prediction = result?.prediction
  const isUnderReview = useReviewedId() === run.id && isCompared
  const isOnlyRetrieved = result?.onlyRetrieves && !!prediction && !prediction.failure
  return (
    <section
      className={styles.card}
      aria-label={`Prediction of ${run.name}`}
      data-reviewed={isUnderReview}
      data-tone={runTone(position)}
    >
      <div className={styles.header}>
        <RunLetter position={position} />
        <h2 className={styles.name} title={run.name}>
          {run.name}
        </h2>
        {result && <OverrideBadge override={result.override} />}
        {result && !isOnlyRetrieved && <OutcomeBadge outcome={result.outcome} />}
      </div>
      {!prediction && (
        <p className={styles.quiet}>
          {result ? 'The run has no reply to it.' : 'This question is not in the run.'}
        </p>
      )}
      {result?.isStale && (
        <Notice tone="warning" title="Stale">
          The question, its gold or its history has changed since it was asked.
        </Notice>
      )}
      {result?.causeFacts && <CauseNote facts={result.causeFacts} />}
      {isOnlyRetrieved && <p className={styles.quiet}>This run only retrieves. The map shows its ranks.</p>}
      {prediction && !isOnlyRetrieved && (
        <Reply prediction={prediction}>
          <DiffedText texts={replies} position={position} />
        </Reply>
      )}
      {result && !isOnlyRetrieved && <Scoring result={result} benchmarkTitle={benchmarkTitle} />}
      {result && <CardReview run={run} result={result} />}
      {result?.shown && <MemoryNotes shown={result.shown} />}
      {result && <Reruns reruns={result.reruns} position={position} />}
      <div className={styles.footer}>
        {isUnderReview && (
          <Badge tone={runTone(position)} title="The keys act on this run. B goes to the other">
            reviewing
          </Badge>
        )}
        {prediction && <p className={styles.usage}>{describeCall(prediction)}</p>}
        {prediction && <CardActions run={run} result={result} />}
      </div>
    </section>
  )
}

function describeCall({ usage, latencyMs, isCached, isTruncated, omittedParameters }: Prediction): string {
  return [
    usage && `${formatCount(usage.inputTokens)} tokens in, ${formatCount(usage.outputTokens)} out`,
    latencyMs !== null && latencyMs >= NOTABLE_LATENCY_MS && !isCached && formatLatency(latencyMs),
    isCached && 'from the cache',
    isTruncated && 'cut off at the output limit',
    omittedParameters?.length && `without ${omittedParameters.join(', ')}`,
  ]
    .filter(Boolean)
    .join(' · ')
}
