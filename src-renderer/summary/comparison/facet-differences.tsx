import { useState } from 'react'
import type { Opening } from '#shared/charts/spec'
import { formatCount, plural } from '#shared/format'
import { formatBarePValue, SIGNIFICANT } from '#shared/format-difference'
import { facetWords } from '#shared/query/facet-words'
import { ChartView } from '../../figures/chart-view'
import { FigureTable } from '../../figures/figure-table'
import { Part } from '../../figures/part'
import { openQuestions } from '../../figures/rows-link'
import { Segmented, Select } from '../../ui/field'
import form from '../../ui/form.module.css'
import { LinkButton } from '../../ui/link-button'
import styles from './comparison.module.css'
import { CONTRAST_COLUMNS, ContrastCells } from './contrast-cells'
import type { Statistics } from './types'

const LOOKS = [
  { value: 'table', label: 'Table' },
  { value: 'chart', label: 'Chart' },
]

interface FacetDifferencesProps {
  statistics: Statistics
  /** The one facet to test; empty for all. */
  facet: string
  onFacet: (facet: string) => void
}

export function FacetDifferences({
  statistics: { byFacet, facetCharts },
  facet,
  onFacet,
}: FacetDifferencesProps) {
  const [look, setLook] = useState('table')
  const { metric, tests, facets, available } = byFacet
  if (!available.length) return null
  const choices = [
    { value: '', label: 'All facets' },
    ...available.map((name) => ({ value: name, label: facetWords(name) })),
  ]
  const hasFewHistories = facets.some(({ slices }) =>
    slices.some(({ interval, warning }) => interval && warning),
  )
  return (
    <Part
      title="Difference by facet"
      aside={
        <>
          {available.length > 1 && (
            <Select
              aria-label="Facets to test"
              options={choices}
              value={available.includes(facet) ? facet : ''}
              onChange={onFacet}
            />
          )}
          <Segmented aria-label="Show the differences as" options={LOOKS} value={look} onChange={setLook} />
        </>
      }
    >
      {look === 'table' ? (
        <SliceTable facets={facets} metric={metric} />
      ) : (
        facetCharts.map((spec) => <ChartView key={spec.title} spec={spec} />)
      )}
      <p className={form.note}>
        {look === 'chart' && `${metric}. `}
        {tests
          ? `Holm's correction allows for the ${plural(tests, 'test')} here, so choose a single facet only if you meant to before looking. The intervals are not corrected.`
          : 'Each slice has too few histories for a test or an interval.'}
        {hasFewHistories && ' † Few histories, so the interval tends to be too narrow.'}
      </p>
    </Part>
  )
}

function SliceTable({ facets, metric }: Pick<Statistics['byFacet'], 'facets' | 'metric'>) {
  return (
    <FigureTable
      className={styles.figures}
      corner={metric}
      columns={[...CONTRAST_COLUMNS, 'Holm p', 'Only A', 'Only B']}
    >
      {facets.map(({ facet, slices }) => (
        <tbody key={facet}>
          <tr>
            <th scope="rowgroup" colSpan={11} className={styles.facet}>
              {facetWords(facet)}
            </th>
          </tr>
          {slices.map(({ value, label, adjustedPValue, opens, ...contrast }) => (
            <tr key={value} data-stands-out={adjustedPValue < SIGNIFICANT || undefined}>
              <th scope="row">
                <Opens opening={opens.all} text={label} />
              </th>
              <ContrastCells {...contrast} />
              <td className={styles.decisive}>{formatBarePValue(adjustedPValue, contrast.clusters)}</td>
              <td>
                <Opens opening={opens.onlyA} name={`right only in A, of ${label}`} />
              </td>
              <td>
                <Opens opening={opens.onlyB} name={`right only in B, of ${label}`} />
              </td>
            </tr>
          ))}
        </tbody>
      ))}
    </FigureTable>
  )
}

function Opens({
  opening,
  text = formatCount(opening.count),
  name,
}: {
  opening: Opening
  text?: string
  name?: string
}) {
  return (
    <LinkButton
      aria-label={name && `${text} ${name}`}
      disabled={!opening.count}
      onClick={() => openQuestions(opening)}
    >
      {text}
    </LinkButton>
  )
}
