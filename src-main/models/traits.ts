import type { ModelSpec } from '#shared/nouns/model'
import { contextWindow } from './catalogue'

export { costUsd } from './catalogue'
export { mediaTokens } from './media-tokens'

/** What a request must stay within. Null means that it is not known, and the server will be the one to say. */
export interface ModelTraits {
  /** Video is sent as frames, which are images. */
  takes: { image: boolean | null; audio: boolean | null }
  contextTokens: number | null
  maxImages: number | null
  /** Of the whole body, in which base64 makes media a third larger. */
  maxRequestBytes: number | null
  /** A prefix is cached only by a request that has been answered, and writing it again costs extra. */
  needsWarmPrefix: boolean
}

const MB = 1_000_000

const LIMITS: Partial<Record<ModelSpec['provider'], { images?: number; bytes?: number }>> = {
  openai: { images: 1500, bytes: 512 * MB },
  azure: { images: 50 },
  anthropic: { images: 600, bytes: 32 * MB },
  gemini: { images: 3600, bytes: 100 * MB },
  moonshot: { bytes: 100 * MB },
  openrouter: { bytes: 30 * MB },
}

/** The first match decides. OpenRouter's names start with the maker's. */
const MEDIA_BY_NAME: [RegExp, ModelTraits['takes']][] = [
  [/(^|\/)gpt-.*audio/, { image: false, audio: true }],
  [/(^|\/)(gpt-3\.5|gpt-oss|o[13]-mini)/, { image: false, audio: false }],
  [/(^|\/)(gpt-(4o|4\.|[5-9])|o\d|claude-)/, { image: true, audio: false }],
  [/(^|\/)gemini-/, { image: true, audio: true }],
  [/(^|\/)kimi-(k2\.[5-9]|k[3-9])/, { image: true, audio: false }],
]

function mediaTaken({ provider, name }: ModelSpec): ModelTraits['takes'] {
  if (provider === 'baseline') return { image: false, audio: false }
  const known = provider === 'compatible' ? undefined : MEDIA_BY_NAME.find(([pattern]) => pattern.test(name))
  return known?.[1] ?? { image: null, audio: provider === 'anthropic' ? false : null }
}

export function modelTraits(spec: ModelSpec): ModelTraits {
  const { images = null, bytes = null } = LIMITS[spec.provider] ?? {}
  const contextTokens = contextWindow(spec)
  const isSmallClaude = spec.provider === 'anthropic' && contextTokens !== null && contextTokens <= 200_000
  return {
    takes: mediaTaken(spec),
    contextTokens,
    maxImages: isSmallClaude ? 100 : images,
    maxRequestBytes: bytes,
    needsWarmPrefix:
      spec.provider === 'anthropic' || (spec.provider === 'openrouter' && spec.name.includes('claude')),
  }
}

export const readsOnlyText = (spec: ModelSpec): boolean =>
  Object.values(mediaTaken(spec)).every((takes) => takes === false)
