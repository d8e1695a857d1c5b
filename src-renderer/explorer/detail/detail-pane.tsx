import { useQuery } from '@tanstack/react-query'
import { keepForSameRuns, trpc } from '../../api/client'
import { useBenchmark, useRuns } from '../../api/library'
import type { ListedDataset } from '../../api/types'
import { HistoryPane } from '../../history/history-pane'
import { FittedSplit } from '../../panes/fitted-split'
import { useLocation } from '../../state/location'
import { ErrorState, LoadingState } from '../../ui/empty-state'
import { ErrorBoundary } from '../../ui/error-boundary'
import { useIsReading } from '../use-reading'
import styles from './detail.module.css'
import { DetailHeader } from './detail-header'
import { PredictionCard } from './prediction-card'
import { Predictions } from './predictions'
import { QuestionView } from './question-view'
import { RelatedQuestions, Twins } from './related/related-questions'
import { useReadAhead } from './use-read-ahead'
import { useSettled } from './use-settled'

interface DetailPaneProps {
  dataset: ListedDataset
  id: string
  /** Of the view, in the table's order. */
  ids: string[]
}

export function DetailPane({ dataset, id, ids }: DetailPaneProps) {
  const runIds = useLocation(({ runs }) => runs)
  const runs = useRuns(runIds)
  const isReading = useIsReading()
  const benchmark = useBenchmark(dataset.benchmark)
  const { data, error, refetch } = useQuery(
    trpc.questions.detail.queryOptions(
      { dataset: dataset.id, runs: runIds, id: useSettled(id) },
      { placeholderData: keepForSameRuns(runIds) },
    ),
  )
  useReadAhead(dataset.id, runIds, ids, data?.question.id)
  if (!data) {
    return error ? (
      <ErrorState title="This question cannot be shown" error={error} onRetry={refetch} />
    ) : (
      <LoadingState label="Reading the question…" />
    )
  }

  const { question, results } = data
  return (
    <ErrorBoundary resetKey={question.id}>
      <DetailHeader
        dataset={dataset.id}
        question={question}
        facetLabels={benchmark?.facetLabels}
        tags={data.tags}
        ids={ids}
      />
      <FittedSplit
        id="question"
        label="Resize the history"
        firstLabel="Details"
        isSideBySide={isReading}
        second={
          <HistoryPane
            dataset={dataset.id}
            historyId={question.historyId}
            question={question}
            marks={data.marks}
            results={results}
            runs={runIds}
          />
        }
      >
        <article key={question.id} className={styles.question} aria-label="Question">
          <QuestionView dataset={dataset.id} detail={data} />
          <Twins dataset={dataset.id} question={question} runs={runIds} />
          {results.length > 0 && (
            <Predictions isStacked={isReading}>
              {results.map((result, position) => (
                <PredictionCard
                  key={runIds[position]}
                  position={position}
                  run={{ id: runIds[position] ?? 0, name: runs[position]?.name ?? '' }}
                  isCompared={results.length > 1}
                  benchmarkTitle={benchmark?.title ?? 'The benchmark'}
                  result={result}
                  replies={results.map((one) => one?.prediction?.reply?.trim() ?? '')}
                />
              ))}
            </Predictions>
          )}
          <RelatedQuestions dataset={dataset.id} question={question} runs={runIds} />
        </article>
      </FittedSplit>
    </ErrorBoundary>
  )
}
