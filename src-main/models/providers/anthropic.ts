import Anthropic, { APIError } from '@anthropic-ai/sdk'
import type { ListedModel, ModelSpec, Usage } from '#shared/nouns/model'
import type { Endpoint } from '../endpoint'
import { ModelError } from '../model'
import type { PromptPart } from '../prompt'
import { Rejection } from '../rejection'
import { Transport } from '../transport'
import { type Adapter, type Call, type Ending, NO_FINISH_REASON, type Reply, SDK_OPTIONS } from './adapter'
import { withExtraBody } from './extra-body'
import { generation } from './generation'

/** Anthropic demands a limit. */
const DEFAULT_OUTPUT_TOKENS = 16_384
const LEAST_THINKING_TOKENS = 1024

type Block = Anthropic.TextBlockParam | Anthropic.ImageBlockParam

function blockOf(part: PromptPart, { refused }: Call): Block {
  const mark = part.isCacheMark &&
    !refused.has('cacheHints') && { cache_control: { type: 'ephemeral' as const } }
  if (part.kind === 'text') return { type: 'text', text: part.text, ...mark }
  if (part.kind === 'audio')
    throw new ModelError("Anthropic's models take no audio. Send captions instead.", {
      action: 'fail',
      kind: 'error',
    })
  const media_type = part.mimeType as Anthropic.Base64ImageSource['media_type']
  return {
    type: 'image',
    source: { type: 'base64', media_type, data: part.bytes.toString('base64') },
    ...mark,
  }
}

function thinkingOf(
  { name, thinking }: ModelSpec,
  outputTokens: number,
): Anthropic.ThinkingConfigParam | undefined {
  if (!thinking) return undefined
  const version = generation('claude', name)
  if (thinking === 'off')
    return { type: name.includes('sonnet') && version >= 5.5 ? 'between_tools' : 'disabled' }
  return version < 4.7
    ? { type: 'enabled', budget_tokens: Math.max(LEAST_THINKING_TOKENS, Math.floor(outputTokens * 0.75)) }
    : { type: 'adaptive', display: 'summarized' }
}

function requestOf(call: Call): Anthropic.MessageStreamParams {
  const { name, temperature, maxOutputTokens = DEFAULT_OUTPUT_TOKENS, extraBody } = call.spec
  const messages = call.prompt.messages
    .map(({ role, parts }) => ({ role, content: parts.map((part) => blockOf(part, call)) }))
    .filter(({ content }) => content.length > 0)
  const system = messages.flatMap(({ role, content }) => (role === 'system' ? content : []))
  const body = {
    model: name,
    max_tokens: maxOutputTokens,
    system: system.length > 0 ? (system as Anthropic.TextBlockParam[]) : undefined,
    messages: messages.flatMap(({ role, content }) => (role === 'system' ? [] : { role, content })),
    temperature,
    thinking: thinkingOf(call.spec, maxOutputTokens),
  }
  return withExtraBody(body, extraBody)
}

function endingOf({ stop_reason, stop_details }: Anthropic.Message): Ending {
  if (!stop_reason) return NO_FINISH_REASON
  const why = stop_details?.explanation ?? `the stop reason is ${stop_reason}.`
  switch (stop_reason) {
    case 'end_turn':
    case 'stop_sequence':
      return { kind: 'complete' }
    case 'max_tokens':
      return { kind: 'truncated' }
    case 'refusal':
      return { kind: 'blocked', why }
    case 'model_context_window_exceeded':
      return { kind: 'overflow', why }
    default:
      return { kind: 'broken', why }
  }
}

function usageOf(usage: Partial<Anthropic.Usage> = {}): Usage | null {
  if (usage.input_tokens === undefined || usage.output_tokens === undefined) return null
  const cachedInputTokens = usage.cache_read_input_tokens ?? 0
  const cacheWriteTokens = usage.cache_creation_input_tokens ?? 0
  return {
    // Unlike other providers, Anthropic leaves both out of its input count.
    inputTokens: usage.input_tokens + cachedInputTokens + cacheWriteTokens,
    outputTokens: usage.output_tokens,
    cachedInputTokens,
    cacheWriteTokens,
    reasoningTokens: usage.output_tokens_details?.thinking_tokens,
  }
}

const replyOf = (message: Anthropic.Message): Reply => ({
  text: message.content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
  reasoning: message.content
    .flatMap((block) => (block.type === 'thinking' ? block.thinking : []))
    .join('\n\n'),
  ending: endingOf(message),
  usage: usageOf(message.usage),
})

export function anthropicAdapter(endpoint: Endpoint): Adapter {
  const client = new Anthropic({
    ...SDK_OPTIONS,
    baseURL: endpoint.baseUrl,
    fetch: new Transport(endpoint).fetch,
    streamIdleTimeout: null,
    openTelemetry: false,
  })

  return {
    knownOmissions: () => ['seed'],

    async ask(call, signal) {
      const stream = client.messages.stream(requestOf(call), { signal })
      // The input is billed as soon as the stream starts, even if it then breaks.
      let begun: Anthropic.Message | undefined
      stream.on('streamEvent', (_event, snapshot) => {
        begun = snapshot
      })
      try {
        return replyOf(await stream.finalMessage())
      } catch (error) {
        if (error instanceof APIError && error.error) throw new Rejection(JSON.stringify(error.error))
        if (begun) return replyOf(begun)
        throw error
      }
    },

    async listModels(signal) {
      const models: ListedModel[] = []
      for await (const model of client.models.list({ limit: 1000 }, { signal }))
        models.push({ name: model.id, contextTokens: model.max_input_tokens ?? null })
      return models
    },
  }
}
