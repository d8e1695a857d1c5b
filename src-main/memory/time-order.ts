import { compareNaturally, groupBy } from '#shared/collections'
import type { History } from '#shared/nouns/history'
import type { PlacedTurn } from '#shared/nouns/references'
import type { Protocol } from '../benchmarks/benchmark'

/** The turns session by session, in the order in which a memory takes them in. */
export function sessionsInTimeOrder(
  history: History,
  turns: PlacedTurn[],
  protocol: Protocol,
): PlacedTurn[][] {
  const sessions = [...groupBy(turns, ({ at }) => at.session)]
  const dateOf = (session: number) => history.sessions[session]?.date ?? ''
  if (protocol.hasUnorderedSessions) sessions.sort(([a], [b]) => compareNaturally(dateOf(a), dateOf(b)))
  return sessions.map(([, placed]) => placed)
}
