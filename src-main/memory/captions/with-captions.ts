import { readsCaptions } from '#shared/nouns/captioning'
import { isFootage, isMedia } from '#shared/nouns/history'
import type { PlacedTurn } from '#shared/nouns/references'
import type { Memory, MemorySetup } from '../memory'
import { Captioning } from './captioning'

/** Gives a memory the run's captioner, if it has one. */
export function withCaptions(setup: MemorySetup, memory: Memory): Memory {
  const { captioner } = setup.config
  if (!captioner) return memory
  const captioning = new Captioning(setup, captioner)
  return {
    close: () => memory.close?.(),
    async recall(recollection) {
      if (readsCaptions(setup.config.memory)) {
        const captioned = await captioning.describe(recollection, recollection.turns)
        return { ...(await memory.recall(captioned)), captioned }
      }
      // A memory that picks without reading pays only for the captions of what it picked.
      const recalled = await memory.recall(recollection)
      const picked = recalled.pieces.flatMap(({ turns }) => turns)
      return { ...recalled, captioned: await captioning.describe(recollection, picked) }
    },
  }
}

export const hasWrittenFootage = (turns: PlacedTurn[]): boolean =>
  turns.some(({ turn }) => turn.parts.some((part) => isMedia(part) && isFootage(part) && part.captionedBy))
