import { createRequire } from 'node:module'
import type { PriceCalculation } from '@pydantic/genai-prices'
import { once } from '#shared/collections'
import type { ModelSpec, Usage } from '#shared/nouns/model'

/** No `compatible`: a name on the researcher's own server says nothing of its price or its window. */
const CATALOGUE_IDS: Partial<Record<ModelSpec['provider'], string>> = {
  openai: 'openai',
  azure: 'azure',
  anthropic: 'anthropic',
  gemini: 'google',
  moonshot: 'moonshotai',
  openrouter: 'openrouter',
}

/** Slow to load, and most starts price nothing. */
const priceList = once((): typeof import('@pydantic/genai-prices') =>
  createRequire(__filename)('@pydantic/genai-prices'),
)

/** Looks in the list that ships with the package. Nothing is fetched. */
function lookUp({ provider, name }: ModelSpec, usage?: Usage): PriceCalculation | null {
  const providerId = CATALOGUE_IDS[provider]
  if (!providerId) return null
  const counts = {
    input_tokens: usage?.inputTokens,
    output_tokens: usage?.outputTokens,
    cache_read_tokens: usage?.cachedInputTokens,
    cache_write_tokens: usage?.cacheWriteTokens,
    input_audio_tokens: usage?.audioInputTokens,
    cache_audio_read_tokens: usage?.cachedAudioInputTokens,
  }
  const { calcPrice } = priceList()
  try {
    return calcPrice(counts, name, { providerId })
  } catch {
    // The counts contradict each other, so no price can be trusted.
    return null
  }
}

export const contextWindow = (spec: ModelSpec): number | null => lookUp(spec)?.model.context_window ?? null

function listedCost(spec: ModelSpec, usage: Usage): number | null {
  const listed = lookUp(spec, usage)
  if (!listed?.model_price.input_mtok) return null
  // Only Google charges the text rate for audio where it lists no other.
  const lacksAudioRate =
    usage.audioInputTokens && !listed.model_price.input_audio_mtok && spec.provider !== 'gemini'
  const hasOtherTier = spec.extraBody?.service_tier ?? spec.extraBody?.serviceTier ?? spec.extraBody?.speed
  return lacksAudioRate || hasOtherTier ? null : listed.total_price
}

/** Null when it is not known. Rates rise with a prompt's length, so give it one call's usage and never a total. */
export function costUsd(spec: ModelSpec, usage: Usage): number | null {
  if (spec.provider === 'baseline') return 0
  if (spec.provider === 'openrouter' && usage.billedUsd !== undefined) return usage.billedUsd
  if (!spec.price) return listedCost(spec, usage)
  const { input, output, cachedInput = input } = spec.price
  const cached = Math.min(usage.cachedInputTokens ?? 0, usage.inputTokens)
  return ((usage.inputTokens - cached) * input + cached * cachedInput + usage.outputTokens * output) / 1e6
}
