import { formatCount, formatPercent, plural } from '#shared/format'
import { formatPairedPValue } from '#shared/format-difference'
import { PROBES } from '#shared/nouns/probe'
import {
  type Contrast,
  describeChance,
  type Observation,
  type ProbeFinding,
} from '#shared/nouns/probe-finding'
import { warningsOf } from '#shared/run-warnings'
import { FigureTable } from '../figures/figure-table'
import { Part } from '../figures/part'
import { RowsLink } from '../figures/rows-link'
import { useIsFiltered } from '../state/location'
import form from '../ui/form.module.css'
import { Notice, Notices } from '../ui/notice'
import type { Attached } from './attached'
import styles from './probe-findings.module.css'

const SUBJECTS = { recovered: 'Misses', broken: 'Sampled correct answers' }
const UNTURNED = { recovered: 'still-missed', broken: 'held' } as const

/** What a run's probes found, each against its unchanged rerun. */
export function ProbeFindings(run: Attached) {
  const { probes } = run.summary
  const isFiltered = useIsFiltered()
  if (!probes.length) return null
  const warnings = warningsOf(probes.map(({ probe, warnings }) => ({ name: PROBES[probe].title, warnings })))
  return (
    <Part title="Asked again" of={run} isWide>
      <div className={styles.contrasts}>
        <Contrasts run={run} turn="recovered" />
        <Contrasts run={run} turn="broken" />
      </div>
      {isFiltered && probes.every(({ broken }) => !broken.questions) && (
        <Notice>No sampled correct answer matches the filter. Clear it to see what the probes broke.</Notice>
      )}
      {probes.map((finding) => (
        <Guesses key={finding.probe} run={run} finding={finding} />
      ))}
      <Notices messages={warnings} />
      <p className={form.note}>
        These are observations: a change may help for other reasons than the one it was made for. Each test is
        exact and paired, takes questions on one history together, and is not corrected for the others.
      </p>
    </Part>
  )
}

function Contrasts({ run, turn }: { run: Attached; turn: 'recovered' | 'broken' }) {
  const findings = run.summary.probes.filter((finding) => finding[turn].questions > 0)
  if (!findings.length) return null
  const verb = turn === 'recovered' ? 'Recovered' : 'Broken'
  return (
    <FigureTable
      className={styles.table}
      aria-label={verb}
      columns={[SUBJECTS[turn], 'By the probe', 'By an unchanged rerun', 'Paired test']}
    >
      <tbody>
        {findings.map(({ probe, [turn]: contrast }) => {
          const link = (count: number, ...values: Observation[]) => (
            <RowsLink facet={run.facetOf(probe)} values={values} count={count}>
              {formatCount(count)}
            </RowsLink>
          )
          const share = (count: number) => (
            <span className={styles.share}>{formatPercent(count / contrast.questions)}</span>
          )
          return (
            <tr key={probe}>
              <th scope="row">
                {verb} {PROBES[probe].phrase}
              </th>
              <td>{link(contrast.questions, turn, UNTURNED[turn])}</td>
              <td>
                {link(contrast.probe, turn)} {share(contrast.probe)}
              </td>
              <td>
                {link(contrast.control, `control-${turn}`)} {share(contrast.control)}
              </td>
              <td title={describeTest(contrast)}>
                {formatPairedPValue(contrast.pValue, contrast.histories)}{' '}
                <span className={styles.histories}>{plural(contrast.histories, 'history', 'histories')}</span>
              </td>
            </tr>
          )
        })}
      </tbody>
    </FigureTable>
  )
}

const describeTest = ({ onlyProbe, onlyControl }: Contrast) =>
  `${formatCount(onlyProbe)} by the probe alone, ${formatCount(onlyControl)} by the unchanged rerun alone`

function Guesses({ run, finding: { probe, guessable } }: { run: Attached; finding: ProbeFinding }) {
  if (!guessable) return null
  return (
    <p>
      <RowsLink facet={run.facetOf(probe)} values={['guessable']} count={guessable.guessable}>
        {formatCount(guessable.guessable)} guessable
      </RowsLink>{' '}
      of {plural(guessable.questions, 'correct answer')} asked again: also right with no history.
      {guessable.withOptions.questions > 0 && ` That is ${describeChance(guessable.withOptions)}.`}
    </p>
  )
}
