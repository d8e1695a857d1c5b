import { z } from 'zod'
import type { MemoryName } from './memory'
import { modelSpec } from './model'

const count = z.int().positive()

/** They go with any memory. */
export const captionSettings = z.object({
  /** Writes the captions that the dataset lacks. */
  captioner: modelSpec.optional(),
  /** How much video one caption covers. */
  captionSeconds: count.optional(),
  /** How many frames of that the captioner sees. */
  captionFrames: count.optional(),
})
export type CaptionSettings = z.output<typeof captionSettings>

export const CAPTION_DEFAULTS = { captionSeconds: 30, captionFrames: 8, maxOutputTokens: 256 } as const

const PICK_UNREAD: MemoryName[] = ['full', 'recent', 'evidence', 'none', 'captions', 'zoom']

/** Whether a memory picks turns without reading them, so that only those it picks need captions. */
export const picksUnread = (memory: MemoryName): boolean => PICK_UNREAD.includes(memory)

/** Whether a memory has a use for captions on any input. An agent gets only what the input gives. */
export const readsCaptions = (memory: MemoryName): boolean => !picksUnread(memory) && memory !== 'agent'
