import { groupBy } from '#shared/collections'
import { ellipsis } from '#shared/format'
import { overlaps, type Span } from '#shared/nouns/history'
import { type PlacedTurn, rangeHolds, rangeOf } from '#shared/nouns/references'
import type { Retrieved, Shown } from '#shared/nouns/shown'
import { RecallError, type Recalled } from '../memory/memory'
import type { Reply } from './agent'
import type { Feed } from './feed'
import type { Source } from './protocol'

/** Turns an agent's reply into what a run records, with its sources traced back to the history. */
export function recalledOf(reply: Reply & { isCached: boolean }, feed: Feed): Recalled {
  const { finding, usage, latencyMs, isCached } = reply
  if ('answer' in finding) {
    const { inputTokens, outputTokens } = usage ?? {}
    const isCounted = typeof inputTokens === 'number' && typeof outputTokens === 'number'
    return {
      pieces: [],
      retrieved: finding.sources ? distinct(finding.sources.map((source) => trace(source, feed))) : undefined,
      answer: {
        text: finding.answer,
        reasoning: finding.reasoning ?? null,
        isTruncated: false,
        usage: isCounted ? { inputTokens, outputTokens } : null,
        latencyMs,
        isCached,
      },
    }
  }

  const memories = finding.memories
    .filter(({ text }) => text.trim())
    .map(({ text, sources, score }) => ({
      text,
      origins: (sources ?? []).map((source) => ({ ...trace(source, feed), score: score ?? undefined })),
    }))
  const origins = memories.flatMap(({ origins }) => origins)
  return {
    pieces: [],
    // A ranking with holes would understate recall.
    retrieved: memories.every(({ origins }) => origins.length) ? distinct(origins) : undefined,
    notes: memories.flatMap(notesOf),
    unread: feed.unread.filter(
      ({ place }) => place.kind === 'part' && origins.some((origin) => rangeHolds(origin, place)),
    ),
  }
}

function notesOf({ text, origins }: { text: string; origins: Retrieved[] }): Shown['derived'] {
  const form = 'agent-memory'
  if (!origins.length) return [{ place: { kind: 'question' }, form, text }]
  return origins.map(({ from, to, span }) => ({ place: { kind: 'turns', from, to }, span, form, text }))
}

function trace(source: Source, { turnsById }: Feed): Retrieved {
  const turns =
    typeof source === 'string' ? turnsById.get(source) : during(source, [...turnsById.values()].flat())
  if (turns?.length) return { ...rangeOf(turns), span: typeof source === 'string' ? undefined : source }
  throw new RecallError({
    kind: 'error',
    message: 'The agent named a source that it had not been given.',
    log: `The source: ${ellipsis(JSON.stringify(source), 200)}`,
  })
}

const during = (span: Span, turns: PlacedTurn[]) =>
  turns.filter(({ turn }) => turn.startMs !== undefined && overlaps(span, turn))

/** A source keeps the rank at which it first came. */
function distinct(ranking: Retrieved[]): Retrieved[] {
  const byPlace = groupBy(ranking, ({ from, to, span }) => JSON.stringify([from, to, span]))
  return [...byPlace.values()].flatMap((same) => same.slice(0, 1))
}
