import { setImmediate as nextTick } from 'node:timers/promises'
import type { ModelSpec } from '#shared/nouns/model'
import type { Question } from '#shared/nouns/question'
import type { RunConfig } from '#shared/nouns/run'
import { cachedReply, cacheKey } from '../calls/reply-cache'
import { DryAssistants, type ExpectedCall } from '../memory/assistants/dry'
import type { Message } from '../models/model'
import type { Workspace } from '../storage/workspace'
import { type Built, buildRequest } from './build-request'
import { type Asking, failureAfter, oracleReply } from './drafter'
import { openMemory } from './memories'
import type { Plan } from './plan'
import { byHistory, threadsOf } from './select-questions'

export interface Forecast {
  question: Question
  built: Built
  /** Known only when it is cached. */
  reply: string | undefined
  /** What the memory would call for this question, and had not called for an earlier one. */
  memoryCalls: ExpectedCall[]
}

export const UNKNOWN_REPLY = "(the model's reply)"

/** What the cache would answer in a new run. */
export function foreseenReply(
  workspace: Workspace,
  { pace, repeat }: RunConfig,
  model: ModelSpec,
  question: Question,
  messages: Message[],
): string | undefined {
  if (pace.skipCache || model.provider === 'baseline') return undefined
  const key = cacheKey(model, messages, { questionId: question.id, repeat: repeat?.number })
  return cachedReply(workspace, key, { reads: true })?.reply.text
}

/** Builds the requests of the `asked` questions as a run would, dialogue by dialogue, and sends none. */
export async function* forecast(
  workspace: Workspace,
  { index }: Plan,
  config: RunConfig,
  asked: Set<Question>,
): AsyncGenerator<Forecast> {
  const { media } = workspace
  const assistants = new DryAssistants(workspace, config)
  const memory = openMemory({ index, config, media, assistants })
  const threads = threadsOf(index.entries.map(({ question }) => question))

  async function* forecastThread(thread: Question[]): AsyncGenerator<Forecast> {
    const earlier: Asking['earlier'] = []
    let failed: Question | undefined
    for (const question of thread) {
      let reply: string | undefined
      if (asked.has(question)) {
        await nextTick()
        const history = index.history(question.historyId)
        const built = failed
          ? { failure: failureAfter(failed), misfits: [] }
          : await buildRequest({
              index,
              media,
              config,
              memory,
              history,
              question,
              earlier,
              isDryRun: true,
            })
        if ('request' in built)
          reply = foreseenReply(workspace, config, config.model, question, built.request.messages)
        else if (!config.oracleHistory) failed ??= question
        yield { question, built, reply, memoryCalls: assistants.expected.splice(0) }
      }
      earlier.push({
        question,
        reply: config.oracleHistory ? oracleReply(question) : (reply ?? UNKNOWN_REPLY),
      })
    }
  }

  try {
    for (const [historyId, sharing] of byHistory(threads)) {
      for (const thread of sharing) yield* forecastThread(thread)
      index.release(historyId)
    }
  } finally {
    await memory.close?.()
    assistants.close()
  }
}
