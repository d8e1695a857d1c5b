import { sum } from './collections'
import { formatUsd } from './format'

/** From empty replies to every reply at its limit. Null without a price. */
type CostRange = { least: number; most: number } | null

export function totalCost(estimates: { costUsd: CostRange }[]): CostRange {
  const costs = estimates.flatMap(({ costUsd }) => costUsd ?? [])
  if (costs.length < estimates.length) return null
  return { least: sum(costs.map(({ least }) => least)), most: sum(costs.map(({ most }) => most)) }
}

export function describeCost(estimates: { costUsd: CostRange }[]): string {
  const cost = totalCost(estimates)
  if (!cost) return formatUsd(null)
  return cost.most === 0 ? 'nothing' : `${formatUsd(cost.least)} – ${formatUsd(cost.most)}`
}
