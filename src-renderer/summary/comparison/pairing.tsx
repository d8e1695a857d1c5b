import { formatCount, formatPercent, plural } from '#shared/format'
import { formatMetric } from '#shared/nouns/metric'
import { facetTerm } from '#shared/query/query'
import { openNarrowed, RowsLink } from '../../figures/rows-link'
import type { Tone } from '../../ui/badge'
import { Facts } from '../../ui/facts'
import { Joined } from '../../ui/joined'
import styles from './comparison.module.css'
import type { Counts } from './types'

/** Which run was right on each question. Without a key, how often they agree is all that can be known. */
export function Pairing({ counts }: { counts: Counts }) {
  const { paired, agreement, leftOut } = counts
  return (
    <>
      {paired > 0 && <Square {...counts} />}
      {!paired && agreement.rate !== null && (
        <p className={styles.agreement}>
          <strong>{formatPercent(agreement.rate)}</strong> agreement
        </p>
      )}
      <Facts
        facts={{
          'Scored in both': paired ? plural(paired, 'question') : 'None, so there is no test',
          'Left out': leftOut.length > 0 && <LeftOut {...counts} />,
          'Answered in both': <Answers {...agreement} />,
          "Cohen's κ":
            agreement.kappa !== null && `${formatMetric(agreement.kappa, 'number')}, on those answers`,
        }}
      />
    </>
  )
}

function Square({ both, onlyA, onlyB, neither }: Counts) {
  const cell = (pairing: string, count: number, tone: Tone, meaning: string) => (
    <td data-tone={tone}>
      <button
        type="button"
        className={styles.cell}
        disabled={!count}
        onClick={() => openNarrowed(facetTerm('diff', pairing))}
      >
        <strong>{formatCount(count)}</strong> {meaning}
      </button>
    </td>
  )
  return (
    <table className={styles.square}>
      <thead>
        <tr>
          <td />
          <th>B right</th>
          <th>B wrong</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th>A right</th>
          {cell('both', both, 'neutral', 'both')}
          {cell('only-a', onlyA, 'a', 'only A')}
        </tr>
        <tr>
          <th>A wrong</th>
          {cell('only-b', onlyB, 'b', 'only B')}
          {cell('neither', neither, 'neutral', 'neither')}
        </tr>
      </tbody>
    </table>
  )
}

function LeftOut({ leftOut }: Counts) {
  return (
    <Joined>
      {leftOut.map(({ reason, label, count }) => (
        <RowsLink key={reason} facet="unpaired" values={[reason]} count={count}>
          {formatCount(count)} {label}
        </RowsLink>
      ))}
    </Joined>
  )
}

function Answers({ same, different, rate }: Counts['agreement']) {
  if (same + different === 0) return 'None'
  return (
    <>
      {plural(same + different, 'question')}:{' '}
      <RowsLink facet="answers" values={['same']} count={same}>
        {formatCount(same)} the same
      </RowsLink>{' '}
      ({formatPercent(rate)}),{' '}
      <RowsLink facet="answers" values={['different']} count={different}>
        {formatCount(different)} different
      </RowsLink>
    </>
  )
}
