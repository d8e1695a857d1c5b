import { z } from 'zod'
import type { Usage } from '#shared/nouns/model'
import type { Prompt } from '../prompt'
import { Rejection } from '../rejection'
import { type Ending, NO_FINISH_REASON, type Reply } from './adapter'
import { silentCut } from './ollama'

const optional = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined)
const words = optional(z.string())
const amount = optional(z.number().nonnegative())

const textParts = z
  .array(z.object({ type: z.string(), text: words }))
  .transform((parts) => parts.map((part) => (part.type === 'text' ? part.text : '')).join(''))

const message = z.object({
  content: optional(z.union([z.string(), textParts])),
  reasoning_content: words,
  reasoning: words,
  refusal: words,
})

const usage = z
  .object({
    prompt_tokens: z.number().nonnegative(),
    completion_tokens: z.number().nonnegative(),
    cached_tokens: amount,
    cost: amount,
    is_byok: optional(z.boolean()),
    prompt_tokens_details: optional(
      z.object({ cached_tokens: amount, cache_write_tokens: amount, audio_tokens: amount }),
    ),
    completion_tokens_details: optional(z.object({ reasoning_tokens: amount })),
  })
  .transform(
    (counts): Usage => ({
      inputTokens: counts.prompt_tokens,
      outputTokens: counts.completion_tokens,
      cachedInputTokens: counts.prompt_tokens_details?.cached_tokens ?? counts.cached_tokens,
      cacheWriteTokens: counts.prompt_tokens_details?.cache_write_tokens,
      audioInputTokens: counts.prompt_tokens_details?.audio_tokens,
      reasoningTokens: counts.completion_tokens_details?.reasoning_tokens,
      // With the researcher's own upstream key, OpenRouter's figure is only its fee.
      billedUsd: counts.is_byok ? undefined : counts.cost,
    }),
  )
  // Usage that cannot be read is unknown; the answer still stands.
  .nullable()
  .catch(null)

const choice = z.object({
  index: amount,
  message: optional(message),
  delta: optional(message),
  finish_reason: words,
  error: z.unknown().optional(),
  // Moonshot's place for it in a stream.
  usage,
})

const chunk = z.object({
  choices: optional(z.array(choice)),
  error: z.unknown().optional(),
  system_fingerprint: words,
  usage,
})

const chunkList = z.array(chunk)

function endingOf(finishReason: string): Ending {
  const why = `the finish reason is ${finishReason}.`
  if (/length|max_tokens/.test(finishReason)) return { kind: 'truncated' }
  if (/content_filter|sensitive/.test(finishReason)) return { kind: 'blocked', why }
  if (/error|abort|insufficient/.test(finishReason)) return { kind: 'broken', why }
  return { kind: 'complete' }
}

/** Reads a whole completion, or the chunks of a streamed one. */
export async function readChatReply(events: unknown[], prompt: Prompt): Promise<Reply> {
  const chunks = chunkList.parse(events)
  const choices = chunks.flatMap(({ choices = [] }) => choices.filter(({ index }) => !index))
  const error = [...chunks, ...choices].find(({ error }) => error)?.error
  if (error) throw new Rejection(JSON.stringify({ error }))

  const pieces = choices.flatMap(({ message, delta }) => delta ?? message ?? [])
  if (pieces.length === 0 && !choices.some((choice) => choice.finish_reason === 'content_filter'))
    throw new Rejection(JSON.stringify(events.at(-1) ?? ''))

  const refusal = pieces.map((piece) => piece.refusal).join('')
  // A completion that is not streamed is known to be whole, so it needs no finish reason.
  const finishReason =
    choices.findLast((choice) => choice.finish_reason)?.finish_reason ??
    (choices.every((choice) => choice.message && !choice.delta) ? 'stop' : undefined)
  const billed = [...choices, ...chunks].findLast(({ usage }) => usage)?.usage ?? null
  const isOllama = chunks.some((chunk) => chunk.system_fingerprint === 'fp_ollama')
  const cut = isOllama && billed ? await silentCut(prompt, billed) : undefined
  const ending = finishReason ? endingOf(finishReason) : NO_FINISH_REASON
  return {
    text: pieces.map((piece) => piece.content).join(''),
    reasoning: pieces.map((piece) => piece.reasoning_content ?? piece.reasoning).join(''),
    ending: cut ?? (refusal ? { kind: 'blocked', why: refusal } : ending),
    usage: billed,
  }
}
