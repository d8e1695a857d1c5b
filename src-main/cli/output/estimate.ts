import { formatCount, formatUsd, plural } from '#shared/format'
import { UNKNOWN_AGENT_COST } from '#shared/nouns/agent'
import { describeMemoryCalls } from '#shared/nouns/memory'
import type { Estimate } from '../../runs/estimate'
import { columns } from './layout'

export function describeEstimate({
  name,
  model,
  memory,
  input,
  total,
  leadIns,
  cached,
  failing,
  inputTokens,
  memoryCalls,
  costUsd,
  misfits,
  uncaptioned,
}: Estimate): string {
  const facts = [
    [
      'Questions',
      `${formatCount(total)}${leadIns ? ` and ${plural(leadIns, 'earlier turn')}` : ''}, of which ${formatCount(cached)} cached and ${formatCount(failing)} bound to fail`,
    ],
    ['Input', `about ${formatCount(inputTokens)} tokens`],
    ...memoryCalls.map((calls) => ['Memory', describeMemoryCalls(calls)]),
    [
      'Cost',
      costUsd
        ? describeRange(costUsd)
        : memory === 'agent'
          ? `unknown. ${UNKNOWN_AGENT_COST}`
          : 'unknown; give a price with --price',
    ],
    ...misfits.map((misfit) => [
      'Unfit',
      `${plural(misfit.questions, 'question')}, such as ${misfit.questionId}: ${misfit.message}`,
    ]),
    ...(uncaptioned ? [['Left out', `media without a caption, in ${plural(uncaptioned, 'question')}`]] : []),
  ]
  return `${name}: ${model}, ${memory} memory, ${input} input\n${columns(facts, 400)}`
}

const describeRange = ({ least, most }: { least: number; most: number }): string =>
  least === most ? formatUsd(most) : `${formatUsd(least)} to ${formatUsd(most)}, by the length of the replies`
