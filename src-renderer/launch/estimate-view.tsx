import { sum } from '#shared/collections'
import { describeCost, totalCost } from '#shared/cost'
import { formatCount, formatUsd, plural } from '#shared/format'
import { UNKNOWN_AGENT_COST } from '#shared/nouns/agent'
import { describeMemoryCalls } from '#shared/nouns/memory'
import type { Outputs } from '../api/types'
import { Button } from '../ui/button'
import { Facts } from '../ui/facts'
import form from '../ui/form.module.css'
import { Notice, Notices } from '../ui/notice'
import { Spinner } from '../ui/progress'
import styles from './forecast.module.css'
import { useForm } from './form'
import type { Wanted } from './request-view'

type Estimate = Outputs['launches']['estimate'][number]

interface EstimateViewProps {
  plan: NonNullable<Outputs['launches']['plan']['outline']>
  /** Undefined while they are worked out. */
  estimates: Estimate[] | undefined
  capUsd: number | undefined
  onShow: (example: Wanted) => void
}

export function EstimateView({ plan, estimates, capUsd, onShow }: EstimateViewProps) {
  const runs = plan.names.length
  const working = <Spinner size={16} />
  return (
    <div className={form.stack} aria-busy={!estimates}>
      <dl className={styles.figures}>
        <div>
          <dt>Questions</dt>
          <dd>
            {formatCount(plan.scored)}
            {runs > 1 && ` × ${runs} runs`}
          </dd>
        </div>
        <div>
          <dt>Input tokens</dt>
          <dd>{estimates ? roughly(sum(estimates.map(({ inputTokens }) => inputTokens))) : working}</dd>
        </div>
        <div>
          <dt>Cost</dt>
          <dd>{estimates ? describeCost(estimates) : working}</dd>
        </div>
      </dl>
      <p className={form.note}>
        {estimates ? explainCost(estimates) : 'Building every request. None is sent.'}
      </p>
      <Notices messages={plan.notices} />
      {estimates?.map((estimate, position) => (
        <RunEstimate
          key={estimate.name}
          {...{ estimate, capUsd }}
          isAlone={runs === 1}
          onShow={(questionId) => onShow({ position, questionId })}
        />
      ))}
    </div>
  )
}

interface RunEstimateProps extends Pick<EstimateViewProps, 'capUsd'> {
  estimate: Estimate
  isAlone: boolean
  onShow: (questionId: string) => void
}

function RunEstimate({ estimate, capUsd, isAlone, onShow }: RunEstimateProps) {
  const { draft } = useForm()
  const { name, model, memory, input, leadIns, cached, failing, misfits, uncaptioned, costUsd } = estimate
  return (
    <section className={styles.run} aria-label={name}>
      <h3>{name}</h3>
      <Facts
        facts={{
          Settings: `${model}, ${memory} memory, ${input} input`,
          'Lead-in turns': leadIns > 0 && `${formatCount(leadIns)}, asked but not scored`,
          Cached: cached > 0 && `${plural(cached, 'reply', 'replies')}, not paid for again`,
          Memory: estimate.memoryCalls.map(describeMemoryCalls).join('; ') || null,
          'Input tokens': !isAlone && roughly(estimate.inputTokens),
          Cost: !isAlone && describeCost([estimate]),
          'Bound to fail': failing > 0 && plural(failing, 'question'),
        }}
      />
      {misfits.map(({ kind, questions, questionId, message }) => (
        <Notice
          key={kind}
          tone="warning"
          title={`${plural(questions, 'question')} will not fit`}
          action={
            <Button size="small" onClick={() => onShow(questionId)}>
              Show one
            </Button>
          }
        >
          {message}
        </Notice>
      ))}
      {failing > 0 && draft.whenUnfit === 'fail' && (
        <p className={form.note}>
          To send what fits instead, choose to trim under “What the model is shown”.
        </p>
      )}
      {uncaptioned > 0 && (
        <Notice tone="warning">
          Media without a caption is left out of {plural(uncaptioned, 'question')}.
        </Notice>
      )}
      {capUsd !== undefined && costUsd && costUsd.most > capUsd && (
        <Notice tone="warning">It may pause at the spending cap of {formatUsd(capUsd)}.</Notice>
      )}
    </section>
  )
}

const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 })
const roughly = (tokens: number) => (tokens ? `~${compact.format(tokens)}` : '0')

function explainCost(estimates: Estimate[]): string {
  if (estimates.some(({ memory }) => memory === 'agent')) return UNKNOWN_AGENT_COST
  const cost = totalCost(estimates)
  if (!cost) return 'A price is not known. Give it beside the model, in dollars a million tokens.'
  return cost.most === 0
    ? 'No call has to be paid for.'
    : 'From empty replies to every reply at its output limit, before any discount for shared prefixes.'
}
