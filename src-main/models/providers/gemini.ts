import {
  ApiError,
  type GenerateContentParameters,
  type GenerateContentResponse,
  type GenerateContentResponseUsageMetadata,
  GoogleGenAI,
  type ModalityTokenCount,
  type Part,
  type ThinkingConfig,
  ThinkingLevel,
} from '@google/genai'
import type { ListedModel, ModelSpec, Usage } from '#shared/nouns/model'
import type { Endpoint } from '../endpoint'
import type { PromptPart } from '../prompt'
import { Rejection } from '../rejection'
import { Transport } from '../transport'
import { type Adapter, type Call, type Ending, NO_FINISH_REASON, type Reply, SDK_OPTIONS } from './adapter'
import { generation } from './generation'

const BLOCKS = /SAFETY|RECITATION|BLOCKLIST|PROHIBITED_CONTENT|SPII|LANGUAGE/

const partOf = (part: PromptPart): Part =>
  part.kind === 'text'
    ? { text: part.text }
    : { inlineData: { mimeType: part.mimeType, data: part.bytes.toString('base64') } }

function thinkingOf({ name, thinking }: ModelSpec): ThinkingConfig | undefined {
  if (!thinking) return undefined
  const isOn = thinking === 'on'
  return generation('gemini', name) < 3
    ? { includeThoughts: isOn, thinkingBudget: isOn ? -1 : 0 }
    : { includeThoughts: isOn, thinkingLevel: isOn ? ThinkingLevel.HIGH : ThinkingLevel.MINIMAL }
}

function requestOf({ spec, prompt }: Call, abortSignal: AbortSignal): GenerateContentParameters {
  const system = prompt.messages.flatMap(({ role, parts }) => (role === 'system' ? parts.map(partOf) : []))
  return {
    model: spec.name,
    contents: prompt.messages
      .filter(({ role, parts }) => role !== 'system' && parts.length > 0)
      .map(({ role, parts }) => ({ role: role === 'user' ? 'user' : 'model', parts: parts.map(partOf) })),
    config: {
      systemInstruction: system.length > 0 ? { parts: system } : undefined,
      temperature: spec.temperature,
      seed: spec.seed,
      maxOutputTokens: spec.maxOutputTokens,
      thinkingConfig: thinkingOf(spec),
      // It would make, and pay for, further requests of its own.
      automaticContinuation: false,
      httpOptions: { extraBody: spec.extraBody },
      abortSignal,
    },
  }
}

function endingOf(chunks: GenerateContentResponse[]): Ending {
  const blockReason = chunks.find((chunk) => chunk.promptFeedback?.blockReason)?.promptFeedback?.blockReason
  if (blockReason) return { kind: 'blocked', why: `the prompt was refused for ${blockReason}.` }
  const reason = chunks.map((chunk) => chunk.candidates?.[0]?.finishReason).findLast(Boolean)
  if (!reason) return NO_FINISH_REASON
  if (reason === 'STOP') return { kind: 'complete' }
  if (reason === 'MAX_TOKENS' || reason === 'CONTINUATION') return { kind: 'truncated' }
  return { kind: BLOCKS.test(reason) ? 'blocked' : 'broken', why: `the finish reason is ${reason}.` }
}

const audioTokens = (counts: ModalityTokenCount[] = []) =>
  counts.find(({ modality }) => modality === 'AUDIO')?.tokenCount

function usageOf(counts: GenerateContentResponseUsageMetadata = {}): Usage | null {
  if (counts.promptTokenCount === undefined) return null
  return {
    inputTokens: counts.promptTokenCount,
    // Unlike other providers, Google leaves thinking out of its output count.
    outputTokens: (counts.candidatesTokenCount ?? 0) + (counts.thoughtsTokenCount ?? 0),
    cachedInputTokens: counts.cachedContentTokenCount,
    audioInputTokens: audioTokens(counts.promptTokensDetails),
    cachedAudioInputTokens: audioTokens(counts.cacheTokensDetails),
    reasoningTokens: counts.thoughtsTokenCount,
  }
}

function replyOf(chunks: GenerateContentResponse[]): Reply {
  const parts = chunks.flatMap((chunk) => chunk.candidates?.[0]?.content?.parts ?? [])
  return {
    text: parts.map((part) => (part.thought ? '' : part.text)).join(''),
    reasoning: parts.map((part) => (part.thought ? part.text : '')).join(''),
    ending: endingOf(chunks),
    usage: usageOf(chunks.findLast((chunk) => chunk.usageMetadata)?.usageMetadata),
  }
}

export function geminiAdapter(endpoint: Endpoint): Adapter {
  const client = new GoogleGenAI({
    apiKey: SDK_OPTIONS.apiKey,
    vertexai: false,
    httpOptions: { baseUrl: endpoint.baseUrl, apiVersion: 'v1beta', fetch: new Transport(endpoint).fetch },
  })

  return {
    knownOmissions: ({ name }) =>
      generation('gemini', name) >= (name.includes('flash-lite') ? 3.5 : 3.6) ? ['temperature'] : [],

    async ask(call, signal) {
      const chunks: GenerateContentResponse[] = []
      try {
        for await (const chunk of await client.models.generateContentStream(requestOf(call, signal)))
          chunks.push(chunk)
      } catch (error) {
        // For an error inside a stream, the SDK puts a few words of its own before the server's JSON.
        throw error instanceof ApiError ? new Rejection(error.message.replace(/^[^{]*/, '')) : error
      }
      return replyOf(chunks)
    },

    async embed({ name }, texts, abortSignal) {
      // Given as plain strings, the texts would become parts of one content, with one vector between them.
      const contents = texts.map((text) => ({ role: 'user', parts: [{ text }] }))
      const { embeddings = [] } = await client.models.embedContent({
        model: name,
        contents,
        config: { abortSignal },
      })
      return { vectors: embeddings.map(({ values = [] }) => values), usage: null }
    },

    async listModels(abortSignal) {
      const models: ListedModel[] = []
      for await (const { name, inputTokenLimit } of await client.models.list({ config: { abortSignal } }))
        if (name) models.push({ name: name.replace(/^models\//, ''), contextTokens: inputTokenLimit ?? null })
      return models
    },
  }
}
