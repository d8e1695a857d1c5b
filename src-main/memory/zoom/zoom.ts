import { MediaError } from '../../media/sources'
import { clipMeasurer } from '../clip-lengths'
import type { Memory, MemorySetup } from '../memory'
import { Reel } from './reel'
import { Search } from './search'

/**
 * The model picks its own frames, and then answers from all of them in the benchmark's own prompt. Each question
 * has a search of its own, so none learns where another looked.
 */
export function zoomMemory(setup: MemorySetup): Memory {
  const measure = clipMeasurer(setup)
  return {
    async recall(recollection) {
      const reel = await Reel.of(recollection, measure)
      const whole = reel.clamp({ startMs: -Infinity, endMs: Infinity })
      if (!whole)
        throw new MediaError(
          'There is no video from before this question, so there is nothing to zoom in on.',
        )
      const found = await new Search(setup, recollection, reel, whole).run()
      return { pieces: [{ turns: recollection.turns }], ...found }
    },
  }
}
