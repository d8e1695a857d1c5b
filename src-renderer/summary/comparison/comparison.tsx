import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { keepForSameRuns, trpc } from '../../api/client'
import { Halves } from '../../figures/page'
import { Part } from '../../figures/part'
import type { View } from '../../state/address'
import { ErrorState, LoadingState } from '../../ui/empty-state'
import form from '../../ui/form.module.css'
import { Notices } from '../../ui/notice'
import styles from './comparison.module.css'
import { Configurations } from './configurations'
import { FacetDifferences } from './facet-differences'
import { MetricDifferences } from './metric-differences'
import { Pairing } from './pairing'
import type { Counts } from './types'

export function Comparison({ view, diff }: { view: View; diff: Counts }) {
  return (
    <>
      {diff.warnings.length > 0 && (
        <div className={form.stack}>
          <Notices messages={diff.warnings} tone="warning" />
        </div>
      )}
      <Halves>
        <Part title="Question by question">
          <Pairing counts={diff} />
        </Part>
        <Part title="What differs in the settings">
          <Configurations {...diff} />
        </Part>
      </Halves>
      {diff.paired > 0 && <Tests view={view} hasCaveats={diff.warnings.length > 0} />}
    </>
  )
}

/** Asked for apart, since resampling takes longer than counting. */
function Tests({ view, hasCaveats }: { view: View; hasCaveats: boolean }) {
  const [facet, setFacet] = useState('')
  const { data, error, isPlaceholderData, refetch } = useQuery(
    trpc.comparison.statistics.queryOptions(
      { ...view, by: facet ? [facet] : [] },
      { placeholderData: keepForSameRuns(view.runs) },
    ),
  )
  if (error) return <ErrorState title="The difference could not be tested" error={error} onRetry={refetch} />
  if (!data) return <LoadingState label="Testing the difference…" />
  return (
    <div className={styles.tests} aria-busy={isPlaceholderData}>
      <MetricDifferences statistics={data} hasCaveats={hasCaveats} />
      <FacetDifferences statistics={data} facet={facet} onFacet={setFacet} />
    </div>
  )
}
