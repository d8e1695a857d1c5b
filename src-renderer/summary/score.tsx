import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { unique } from '#shared/collections'
import { formatCount, formatInterval, formatPercent, plural } from '#shared/format'
import { warningsOf } from '#shared/run-warnings'
import { trpc } from '../api/client'
import type { Outputs } from '../api/types'
import { Column, Halves } from '../figures/page'
import type { View } from '../state/address'
import { RunLetter, runTone } from '../ui/badge'
import form from '../ui/form.module.css'
import { IntervalBar } from '../ui/interval-bar'
import { Notice, Notices } from '../ui/notice'
import type { Attached } from './attached'
import styles from './score.module.css'

type Estimates = Outputs['breakdowns']['estimates'][number]

interface ScoresProps {
  view: View
  runs: Attached[]
  /** The runs' figures are still those of the last filter, so this one's intervals must not stand beside them. */
  isOutdated: boolean
}

export function Scores({ view, runs, isOutdated }: ScoresProps) {
  const { data, error } = useQuery(trpc.breakdowns.estimates.queryOptions(view))
  const Layout = runs.length > 1 ? Halves : Column
  const summaries = runs.map(({ summary }) => summary)
  return (
    <div className={styles.score}>
      <Layout>
        {runs.map((run) => (
          <Score key={run.position} {...run} estimates={isOutdated ? undefined : data?.[run.position]} />
        ))}
      </Layout>
      <Notices messages={warningsOf(summaries)} />
      {summaries.some(({ headline, counts }) => headline.basis === 'unscored' && counts['no-key'] > 0) && (
        <p className={form.note}>
          With an answers file, add the download again under the same name, and the stored replies are scored.
          Without one, Export has the predictions to submit to the authors.
        </p>
      )}
      {error && <Notice tone="danger">The intervals could not be resampled. {error.message}</Notice>}
    </div>
  )
}

/** Whether the headline shows the accuracy's very figure, which need not then be written again. */
const showsAccuracy = ({ headline, accuracy, scored }: Attached['summary']): boolean =>
  headline.text === formatPercent(accuracy) && headline.questions === scored

function Score({ summary, position, estimates }: Attached & { estimates?: Estimates }) {
  const { name, headline, total } = summary
  // The interval that the board and the reports give, which is not Wilson's.
  const ofHeadline = estimates?.headline?.interval
  const resampled = estimates?.accuracy
  // A headline that is the accuracy has its interval drawn with the accuracy's, not written a second time.
  const isAccuracy = showsAccuracy(summary) && String(ofHeadline) === String(resampled?.interval)
  const clustered = resampled && (isAccuracy || resampled.clusters < resampled.questions) ? resampled : null
  const cautions = unique(
    [ofHeadline && estimates.headline?.warning, clustered?.warning].filter(
      (text) => typeof text === 'string',
    ),
  )
  return (
    <section className={styles.score} aria-label={`Score of ${name}`}>
      <h2 className={form.row}>
        <RunLetter position={position} />
        {name}
      </h2>
      <div className={styles.figures} data-tone={runTone(position)}>
        <div>
          <p className={styles.headline}>{headline.text}</p>
          <p className={styles.label}>{headline.label}</p>
          <p className={form.note}>
            {describeExtent(total, headline.questions)}
            {ofHeadline && !isAccuracy && ` · ${formatInterval(ofHeadline)} (95%, resampling histories)`}
          </p>
        </div>
        <Accuracy summary={summary} clustered={clustered} />
      </div>
      {cautions.map((caution) => (
        <p key={caution} className={form.note}>
          <strong>Resampling histories.</strong> {caution}
        </p>
      ))}
    </section>
  )
}

const describeExtent = (total: number, counted = total) =>
  counted === total ? plural(total, 'question') : `On ${formatCount(counted)} of ${plural(total, 'question')}`

function Accuracy({ summary, clustered }: Pick<Attached, 'summary'> & { clustered: Estimates['accuracy'] }) {
  const { counts, scored, accuracy, interval } = summary
  if (accuracy === null || !interval) return null
  return (
    <div className={styles.accuracy}>
      <p className={styles.label}>
        Accuracy{!showsAccuracy(summary) && <strong> {formatPercent(accuracy)}</strong>}:{' '}
        {formatCount(counts.correct)} correct of {formatCount(scored)} scored
      </p>
      {clustered?.interval && (
        <Interval value={accuracy} interval={clustered.interval}>
          Resampling {formatCount(clustered.clusters)} histories, as on the board and in reports
        </Interval>
      )}
      <Interval value={accuracy} interval={interval}>
        Wilson's, taking questions as independent
      </Interval>
    </div>
  )
}

const Interval = ({
  children,
  ...bar
}: {
  value: number
  interval: [number, number]
  children: ReactNode
}) => (
  <div className={styles.interval}>
    <IntervalBar {...bar} />
    <p className={form.note}>
      <span className={styles.bounds}>95% interval {formatInterval(bar.interval)}</span> {children}
    </p>
  </div>
)
