import { statSync } from 'node:fs'
import type { ModelSpec } from '#shared/nouns/model'
import { canonicalJson, shortHashOfPieces } from '../files/hash'
import { jsonPieces } from '../models/json-pieces'
import type { Completion, Message } from '../models/model'
import { fromJson } from '../storage/json'
import type { Workspace } from '../storage/workspace'
import type { CacheUse } from './setting'

export type TimedCompletion = Completion & { latencyMs: number }

export interface Sample {
  questionId: string
  repeat?: number
}

/**
 * Covers all that affects a reply. The question's id and the repeat are in it too, so that identical
 * prompts stay independent samples.
 */
export function cacheKey({ price: _, ...model }: ModelSpec, messages: Message[], sample: Sample): string {
  const files = messages.flatMap(({ content }) =>
    content.flatMap((item) =>
      item.kind === 'text' ? [] : item.kind === 'image' ? item.source.file : item.file,
    ),
  )
  const stamps = [...new Set(files)].map(stampOf)
  return shortHashOfPieces(
    jsonPieces([canonicalJson(model), sample.questionId, sample.repeat ?? 1, messages, stamps]),
  )
}

/** Changes when the file does. */
export function stampOf(file: string): (number | undefined)[] {
  const stats = statSync(file, { throwIfNoEntry: false })
  return [stats?.size, stats?.mtimeMs]
}

/** The preferred run's reply, or else the first that any run got. */
export function cachedReply<Reply = TimedCompletion>(
  workspace: Workspace,
  key: string,
  { reads, prefersRunId }: Omit<CacheUse, 'writes'>,
): { reply: Reply; paidBy: number | null } | undefined {
  if (!reads) return undefined
  const row = workspace
    .sql<{ completion: string; paidBy: number | null }>(
      'SELECT completion, run_id AS paidBy FROM reply_cache WHERE key = ? ORDER BY (run_id = ?) IS TRUE DESC, id',
    )
    .get(key, prefersRunId ?? null)
  return row && { reply: fromJson<Reply>(row.completion), paidBy: row.paidBy }
}

/** Never replaces a reply, since results may rest on it. */
export function cacheReply(workspace: Workspace, runId: number, key: string, reply: object): void {
  workspace
    .sql('INSERT OR IGNORE INTO reply_cache (key, run_id, completion) VALUES (?, ?, ?)')
    .run(key, runId, JSON.stringify(reply))
}
