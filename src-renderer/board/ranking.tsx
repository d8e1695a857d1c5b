import { unique } from '#shared/collections'
import { formatCount, formatInterval, formatUsd, listSome, plural } from '#shared/format'
import { UNKNOWN } from '#shared/nouns/imported-run'
import type { Outputs } from '../api/types'
import { Part } from '../figures/part'
import { describeHeadline } from '../library/describe-headline'
import { navigate } from '../state/location'
import { Facts } from '../ui/facts'
import form from '../ui/form.module.css'
import { IntervalBar } from '../ui/interval-bar'
import { LinkButton } from '../ui/link-button'
import { Notice } from '../ui/notice'
import styles from './board.module.css'

type Ranking = Outputs['board']['standings']['rankings'][number]
type Row = Ranking['rows'][number]

interface Shared {
  /** The board's query, which goes along to whatever is opened. */
  where: string
  estimates?: Outputs['board']['estimates']
}

export function RankingPart({ ranking, ...shared }: Shared & { ranking: Ranking }) {
  const { questions, judge, rows, mismatches } = ranking
  const cautions = unique(rows.flatMap(({ id }) => shared.estimates?.[id]?.warning ?? []))
  const hasIntervals = rows.some(({ id }) => shared.estimates?.[id]?.interval)
  return (
    <Part title={`${plural(questions, 'question')}, ${judge ? `judged by ${judge}` : 'no judge'}`}>
      <RunTable rows={rows} {...shared} />
      <p className={form.note}>
        {hasIntervals && 'Intervals are from resampling histories. '}
        {cautions.join(' ')}
        {rows.length > 1 && ' To test a gap, compare the two runs.'}
      </p>
      {mismatches.length > 0 && (
        <Notice
          tone="warning"
          title="Part of a gap may come from these settings, which differ or are not known"
        >
          <Facts
            facts={Object.fromEntries(
              mismatches.map(({ name, values }) => [
                name,
                values.map(({ value, runs }) => (
                  <p key={value}>
                    <b className={styles.setting}>{value}</b>{' '}
                    {runs.length < rows.length ? listSome(runs) : 'in every run'}
                  </p>
                )),
              ]),
            )}
          />
        </Notice>
      )}
    </Part>
  )
}

export function RunTable({ rows, where, estimates }: Shared & { rows: Row[] }) {
  const [leader] = rows
  const open = (...runs: Row[]) => navigate({ runs: runs.map(({ id }) => id), where, tab: 'summary' })
  return (
    <table className={styles.runs}>
      <thead>
        <tr>
          <th scope="col">#</th>
          <th scope="col">Run</th>
          <th scope="col">Score</th>
          <th scope="col">95% interval</th>
          <th scope="col" title="By MemScope's outcomes, from which an official score may differ">
            Correct
          </th>
          <th
            scope="col"
            title="Of the whole run, cached work included. Unknown without a price, or where imported or reused work cannot be priced."
          >
            Cost
          </th>
          <td />
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const { id, rank, name, model, memory, input, headline, counts, scored, total, isComplete } = row
          const interval = estimates?.[id]?.interval
          return (
            <tr key={id}>
              <td>{rank ?? '–'}</td>
              <th scope="row">
                <LinkButton onClick={() => open(row)}>{name}</LinkButton>
                <p className={form.note}>
                  {model} · memory: {memory}
                  {input !== UNKNOWN && ` · input: ${input}`}
                </p>
              </th>
              <td>
                <b>{headline.text}</b>
                <p className={form.note}>{describeHeadline(row)}</p>
              </td>
              <td data-tone="neutral">
                {headline.value !== null && <IntervalBar value={headline.value} interval={interval} />}
                <p className={form.note}>{interval ? formatInterval(interval) : '–'}</p>
              </td>
              <td>
                {scored ? `${formatCount(counts.correct)}/${formatCount(isComplete ? scored : total)}` : '–'}
              </td>
              <td>{formatUsd(row.costUsd)}</td>
              <td>
                {leader?.rank && row !== leader && (
                  <LinkButton
                    aria-label={`Compare ${name} with ${leader.name}`}
                    title={`Compare with ${leader.name}`}
                    onClick={() => open(leader, row)}
                  >
                    Compare
                  </LinkButton>
                )}
              </td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}
