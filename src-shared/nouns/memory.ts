import { z } from 'zod'
import { keysOf } from '../collections'
import { formatCount, plural } from '../format'
import { agentName, agentParameters } from './agent'
import { type ModelSpec, modelLabel, modelSpec } from './model'

export const MEMORIES = {
  full: 'The whole history',
  recent: 'Only the latest rounds',
  evidence: 'Only the evidence (an oracle)',
  none: 'No history',
  bm25: 'Retrieval by words',
  embedding: 'Retrieval by meaning',
  hybrid: 'Retrieval by both',
  summary: 'A running note',
  captions: 'All of it, as captions',
  zoom: 'The model picks frames',
  agent: 'Your own agent',
} as const
export type MemoryName = keyof typeof MEMORIES

export const RETRIEVAL_UNITS = ['round', 'session'] as const
export type RetrievalUnit = (typeof RETRIEVAL_UNITS)[number]

const count = z.int().positive()

/** Each belongs to some memories only, and a run keeps those of its own. */
export const memorySettings = z.object({
  /** How many rounds, or retrieved sessions, the memory keeps. */
  topK: count.optional(),
  retrieveBy: z.enum(RETRIEVAL_UNITS).optional(),
  embedder: modelSpec.optional(),
  /** Writes the running note; the answering model unless given. */
  summariser: modelSpec.optional(),
  /** How much of the history each rewrite of the note takes in. */
  chunkTokens: count.optional(),
  /** How many times a zooming model may ask for more frames. */
  zoomRounds: count.max(20).optional(),
  /** The name under which its command is registered. */
  agent: agentName.optional(),
  agentParameters: agentParameters.optional(),
})
export type MemorySettings = z.output<typeof memorySettings>
export type MemorySetting = keyof MemorySettings

export const MEMORY_DEFAULTS = {
  topK: 10,
  retrieveBy: 'round',
  chunkTokens: 5000,
  noteTokens: 1024,
  zoomRounds: 3,
} as const

export const MEMORY_SETTING_LABELS: Record<MemorySetting, string> = {
  topK: 'Top k',
  retrieveBy: 'Retrieve by',
  embedder: 'Embedding model',
  summariser: 'Summary model',
  chunkTokens: 'Chunk tokens',
  zoomRounds: 'Zoom rounds',
  agent: 'Agent',
  agentParameters: 'Agent parameters',
}

const SETTINGS_OF: Record<MemoryName, MemorySetting[]> = {
  full: [],
  recent: ['topK'],
  evidence: [],
  none: [],
  bm25: ['topK', 'retrieveBy'],
  embedding: ['topK', 'retrieveBy', 'embedder'],
  hybrid: ['topK', 'retrieveBy', 'embedder'],
  summary: ['summariser', 'chunkTokens'],
  captions: [],
  zoom: ['zoomRounds'],
  agent: ['agent', 'agentParameters'],
}

/** The settings that bear on any of these memories. */
export const settingsOf = (memories: MemoryName[]): MemorySetting[] =>
  keysOf(memorySettings.shape).filter((name) => memories.some((memory) => SETTINGS_OF[memory].includes(name)))

export const retrieves = (memory: MemoryName): boolean => SETTINGS_OF[memory].includes('retrieveBy')

/** Stands in a run that has no answering model, such as one that only retrieves. */
export const NO_MODEL: ModelSpec = { provider: 'baseline', name: 'none' }

export const isNoModel = ({ provider, name }: Pick<ModelSpec, 'provider' | 'name'>): boolean =>
  provider === NO_MODEL.provider && name === NO_MODEL.name

/** Such a run ranks and answers nothing, so its questions stay `pending`. */
export const onlyRetrieves = ({ model, retrieveBy }: MemorySettings & { model: ModelSpec }): boolean =>
  isNoModel(model) && retrieveBy !== undefined

interface System {
  model: ModelSpec
  memory: string
  agent?: string
}

/** Who answers in a run. */
export function describeModel({ model, agent }: System): string {
  if (!isNoModel(model)) return modelLabel(model)
  return agent ? `agent ${agent}` : 'no model'
}

/** What a run puts to the test, in a few words. */
export function describeSystem(system: System): string {
  const { model, memory, agent } = system
  if (!agent) return `${describeModel(system)}, ${memory} memory`
  return isNoModel(model) ? describeModel(system) : `${describeModel(system)}, agent ${agent}`
}

export const describeMemoryCalls = (expected: {
  purpose: string
  calls: number
  inputTokens: number
}): string =>
  `${plural(expected.calls, `${expected.purpose} call`)}, of about ${formatCount(expected.inputTokens)} tokens in all`
