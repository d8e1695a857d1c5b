import { z } from 'zod'

export const PROVIDERS = [
  'openai',
  'azure',
  'anthropic',
  'gemini',
  'moonshot',
  'openrouter',
  'compatible',
  'baseline',
] as const
export type Provider = (typeof PROVIDERS)[number]
export type RemoteProvider = Exclude<Provider, 'baseline'>

// A spec is stored and exported, so an address that could carry a key is refused.
const baseUrl = z
  .url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' })
  .refine(
    (url) => !/^[^/]*\/\/[^/]*@|[?#]/.test(url),
    'must not hold a password or a query; give keys in Settings or the environment',
  )

const PROMPT_FIELDS = ['model', 'messages', 'system', 'contents', 'systemInstruction']

const extraBody = z
  .record(z.string(), z.json())
  .refine(
    (fields) => !PROMPT_FIELDS.some((name) => name in fields),
    'must not replace the model or the prompt, which a run records',
  )
  .refine(
    (fields) => !/"[\w-]*(api[_-]?key|authorization|secret|password)":/i.test(JSON.stringify(fields)),
    'must not hold a key; give keys in Settings or the environment',
  )

const usdPerMillionTokens = z.number().nonnegative()

/** Which model to call, and how. It never holds a key. */
export const modelSpec = z.object({
  /** An `imported` model is only named by a result file, and cannot be called. */
  provider: z.enum([...PROVIDERS, 'imported']),
  name: z.string().trim().min(1),
  baseUrl: baseUrl.optional(),
  temperature: z.number().min(0).max(2).optional(),
  maxOutputTokens: z.int().positive().optional(),
  seed: z.int().optional(),
  /** Absent leaves the model to its default. */
  thinking: z.enum(['on', 'off']).optional(),
  /** The part that carries audio to an OpenAI-style server; `input_audio` unless given. */
  audioForm: z.enum(['input_audio', 'audio_url']).optional(),
  /** Merged into the request's body, over our own fields. */
  extraBody: extraBody.optional(),
  /** Replaces the catalogue's price. It has no effect on a reply. */
  price: z
    .object({
      input: usdPerMillionTokens,
      output: usdPerMillionTokens,
      cachedInput: usdPerMillionTokens.optional(),
    })
    .optional(),
})
export type ModelSpec = z.infer<typeof modelSpec>

export const modelLabel = (spec: ModelSpec): string => `${spec.provider}/${spec.name}`

export interface Usage {
  /** Includes the cached ones, those written to the cache, and audio. */
  inputTokens: number
  /** Includes reasoning. */
  outputTokens: number
  cachedInputTokens?: number
  cacheWriteTokens?: number
  /** Includes the cached ones. */
  audioInputTokens?: number
  cachedAudioInputTokens?: number
  reasoningTokens?: number
  /** What the provider says that it charged. */
  billedUsd?: number
}

/** A provider at an address; without one, at the provider's usual address. */
export const connectionRef = z.object({
  provider: z.enum(PROVIDERS).exclude(['baseline']),
  baseUrl: baseUrl.optional(),
})
export type ConnectionRef = z.infer<typeof connectionRef>

export const apiKey = z
  .string()
  .trim()
  .regex(/^[!-~]+$/, 'must be one word of letters, digits and punctuation')

export const connectionDraft = connectionRef.extend({ apiKey: apiKey.optional() })
export type ConnectionDraft = z.infer<typeof connectionDraft>

/** All that the interface may know of a connection: where its key comes from, but never the key. */
export interface Connection {
  provider: RemoteProvider
  baseUrl: string
  isSaved: boolean
  key: { from: 'settings' } | { from: 'environment'; variable: string } | null
}

export interface ListedModel {
  name: string
  /** Null when the server does not say. */
  contextTokens: number | null
}
