import { type MemoryName, type MemorySetting, type MemorySettings, settingsOf } from '#shared/nouns/memory'
import { draftOfModel, newModel, specOf } from '../models/model-draft'
import { numberIn, textOf } from '../validate'

/** The memories' settings as they are typed. */
export const memoryDraftOf = ({ topK, retrieveBy, embedder, summariser, chunkTokens }: MemorySettings) => ({
  topK: textOf(topK),
  retrieveBy: textOf(retrieveBy),
  embedder: embedder ? draftOfModel(embedder) : newModel('compatible'),
  summariser: summariser ? draftOfModel(summariser) : null,
  'summariser.maxOutputTokens': textOf(summariser?.maxOutputTokens),
  chunkTokens: textOf(chunkTokens),
})

/** Those of the chosen memories, not yet validated. */
export function memorySettingsOf(draft: ReturnType<typeof memoryDraftOf> & { memories: MemoryName[] }) {
  const { embedder, summariser } = draft
  const typed: Record<MemorySetting, unknown> = {
    topK: numberIn(draft.topK),
    retrieveBy: draft.retrieveBy || undefined,
    embedder: specOf({ ...embedder, outputPrice: embedder.inputPrice && '0' }),
    summariser: summariser
      ? { ...specOf(summariser), maxOutputTokens: numberIn(draft['summariser.maxOutputTokens']) }
      : undefined,
    chunkTokens: numberIn(draft.chunkTokens),
  }
  return Object.fromEntries(settingsOf(draft.memories).map((name) => [name, typed[name]]))
}
