import { GitCompareArrows } from 'lucide-react'
import { memo } from 'react'
import { sum } from '#shared/collections'
import { formatCount } from '#shared/format'
import { chosenValues, withFacet } from '#shared/query/edit'
import type { Matches } from '../../api/types'
import { navigate, useLocation } from '../../state/location'
import { Button } from '../../ui/button'
import { FacetGroup } from './facet-group'
import styles from './facets.module.css'
import { OtherRuns } from './other-runs'

const DISAGREEMENTS = ['only-a', 'only-b']

/** Two runs bring so many facets that `type` would be out of sight below them. */
const FIRST_WHEN_COMPARING = ['diff', 'a.outcome', 'b.outcome', 'type']

const forComparing = (facets: Matches['facets']) => [
  ...FIRST_WHEN_COMPARING.flatMap((name) => facets.filter(({ facet }) => facet === name)),
  ...facets.filter(({ facet }) => !FIRST_WHEN_COMPARING.includes(facet)),
]

export const FacetList = memo(({ dataset, facets }: Pick<Matches, 'facets'> & { dataset: number }) => {
  const where = useLocation(({ where }) => where)
  const runs = useLocation(({ runs }) => runs)
  return (
    <section className={styles.facets} aria-label="Facets">
      {runs.length === 2 && <Disagreement facets={facets} where={where} />}
      {(runs.length === 2 ? forComparing(facets) : facets).map((counts) => (
        <FacetGroup key={counts.facet} {...counts} where={where} />
      ))}
      <OtherRuns dataset={dataset} listed={facets} />
    </section>
  )
})

/** Where one run is right and the other is not. With no key to say so, where their answers differ. */
function Disagreement({ facets, where }: Pick<Matches, 'facets'> & { where: string }) {
  const valuesOf = (name: string) => facets.find(({ facet }) => facet === name)?.values ?? []
  const isPaired = valuesOf('diff').some(({ value }) => value !== 'unpaired')
  const [facet, values] = isPaired ? ['diff', DISAGREEMENTS] : ['answers', ['different']]
  const count = sum(valuesOf(facet).map(({ value, count }) => (values.includes(value) ? count : 0)))
  const isChosen = String(chosenValues(where, facet).toSorted()) === String(values)
  return (
    <Button
      className={styles.disagree}
      icon={GitCompareArrows}
      aria-pressed={isChosen}
      onClick={() => navigate({ where: withFacet(where, facet, isChosen ? [] : values) })}
    >
      <span className={styles.label}>Where they disagree</span>
      <span className={styles.count}>{formatCount(count)}</span>
    </Button>
  )
}
