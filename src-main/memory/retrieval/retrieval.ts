import { sharedWork } from '#main/basics/shared-work'
import { partText } from '#shared/nouns/history'
import { MEMORY_DEFAULTS } from '#shared/nouns/memory'
import type { Question } from '#shared/nouns/question'
import { rangeOf } from '#shared/nouns/references'
import { type Memory, type MemorySetup, pastOf, RecallError, type Recollection } from '../memory'
import { captionTracks, NOTHING_TO_READ, type Passage, passagesOf } from '../passages'
import { bm25Index } from './bm25'
import { fuse, type Ranking, ranked } from './ranking'
import { vectorIndex } from './vectors'

interface Searchable {
  passages: Passage[]
  search(query: string): Promise<Ranking>
}

export function retrievalMemory(setup: MemorySetup): Memory {
  const once = sharedWork<Searchable>()
  return {
    async recall(recollection) {
      const { question, turns } = recollection
      // Even the rarity of a word is counted before the cut-off only, so each cut-off has its own index.
      const { passages, search } = await once(pastOf(recollection), () => indexHistory(setup, recollection))
      if (turns.length && !passages.length) throw new RecallError(NOTHING_TO_READ)
      const best = (await search(queryOf(question)))
        .slice(0, setup.config.topK)
        .flatMap(({ position, score }) => {
          const passage = passages[position]
          return passage ? { ...passage, score } : []
        })
      return {
        pieces: best,
        retrieved: best.map(({ turns, spans, score }) => ({ ...rangeOf(turns), span: spans?.[0], score })),
      }
    },
  }
}

async function indexHistory(
  { index, config, assistants }: MemorySetup,
  recollection: Recollection,
): Promise<Searchable> {
  const { memory, embedder, options, retrieveBy = MEMORY_DEFAULTS.retrieveBy } = config
  const passages = passagesOf(recollection, retrieveBy, captionTracks(index, options)).filter(
    ({ text }) => text,
  )
  const texts = passages.map(({ text }) => text)
  const byWords = memory !== 'embedding' && bm25Index(texts)
  const byMeaning = embedder && (await vectorIndex(texts, (batch) => assistants.embed(batch)))
  return {
    passages,
    async search(query) {
      // A passage that shares no word with the question was not found by its words.
      const words = byWords && ranked(byWords(query)).filter(({ score }) => score > 0)
      const meaning = byMeaning && ranked(await byMeaning(query))
      return words && meaning ? fuse([words, meaning]) : words || meaning || []
    },
  }
}

/** All that the question says, and nothing of its answer or evidence. */
const queryOf = ({ text, media = [], options = [] }: Question): string =>
  [text, ...media.map(partText), ...options.map(({ text, image }) => text || (image?.caption ?? ''))]
    .filter(Boolean)
    .join('\n')
