import { sum } from '#shared/collections'
import { describeCost } from '#shared/cost'
import { formatCount, plural } from '#shared/format'
import type { Outputs } from '../api/types'
import { FigureTable } from '../figures/figure-table'
import form from '../ui/form.module.css'
import { Notices } from '../ui/notice'
import { Spinner } from '../ui/progress'

type Estimate = Outputs['probes']['estimate'][number]

export function Price({ estimates, isCurrent }: { estimates: Estimate[] | undefined; isCurrent: boolean }) {
  if (!estimates) {
    return (
      <p className={form.row} role="status">
        <Spinner /> Building every request to price it. None is sent.
      </p>
    )
  }
  return (
    <>
      <FigureTable
        aria-label="Price"
        aria-busy={!isCurrent}
        corner="Run"
        columns={['Questions', 'Input tokens', 'Cost']}
      >
        <tbody>
          {estimates.map((estimate) => (
            <Line key={estimate.name} name={estimate.name} estimates={[estimate]} />
          ))}
        </tbody>
        <tfoot>
          <Line name="In all" estimates={estimates} />
        </tfoot>
      </FigureTable>
      <p className={form.note}>
        A probe skips the questions that it does not suit, such as those with no evidence to give. The control
        asks the same questions unchanged, since luck alone recovers some misses. Nothing comes from the
        cache.
      </p>
      <Notices messages={estimates.flatMap(describeLosses)} tone="warning" />
    </>
  )
}

function Line({ name, estimates }: { name: string; estimates: Estimate[] }) {
  const all = (field: 'total' | 'leadIns' | 'inputTokens') =>
    sum(estimates.map((estimate) => estimate[field]))
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>
        {formatCount(all('total'))}
        {all('leadIns') > 0 && ` + ${plural(all('leadIns'), 'earlier turn')}`}
      </td>
      <td>~{formatCount(all('inputTokens'))}</td>
      <td>{describeCost(estimates)}</td>
    </tr>
  )
}

const describeLosses = ({ name, misfits, uncaptioned }: Estimate): string[] => [
  ...misfits.map(
    ({ questions, message }) => `${name}: ${plural(questions, 'question')} will not fit. ${message}`,
  ),
  ...(uncaptioned
    ? [`${name}: media without a caption is left out of ${plural(uncaptioned, 'question')}.`]
    : []),
]
