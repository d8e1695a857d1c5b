import { z } from 'zod'
import { keysOf } from '../collections'
import { captionSettings } from './captioning'
import { evidencePointer } from './evidence'
import type { ImportedConfig } from './imported-run'
import { MEMORIES, memorySettings } from './memory'
import { type ModelSpec, modelSpec } from './model'
import { probeMark } from './probe'

export const INPUTS = {
  raw: 'Pictures, audio and frames themselves',
  captions: 'Captions in place of media',
  both: 'Media with their captions',
  text: 'Text alone',
} as const
export type Input = keyof typeof INPUTS

const count = z.int().positive()
const concurrency = count.max(512)
const texts = z.record(z.string(), z.string())

/** Which of a dataset's questions to ask. They are applied in this order. */
const selection = z.object({
  where: z.string().optional(),
  questionIds: z.array(z.string()).optional(),
  /** The query on results that gave `questionIds`. It is only recorded, for the warnings. */
  pickedBy: z.string().optional(),
  /** A random sample that keeps the proportions of a facet's values. */
  sample: z.object({ size: count, seed: z.int().default(0), by: z.string().default('type') }).optional(),
  limit: count.optional(),
  /** Part `index` (from 1) of `count`. */
  shard: z
    .object({ index: count, count })
    .refine((shard) => shard.index <= shard.count, 'must be from 1/N to N/N')
    .optional(),
})
export type Selection = z.output<typeof selection>

/** What the model is shown. Whatever is left out takes the benchmark's default. */
const promptSettings = z.object({
  ...memorySettings.shape,
  ...captionSettings.shape,
  /** The most tokens a prompt may hold. */
  contextTokens: count.optional(),
  input: z.enum(keysOf(INPUTS)).optional(),
  frames: count.optional(),
  /** When media is missing or a prompt is too large: fail the question, or send what fits. */
  whenUnfit: z.enum(['fail', 'trim']).default('fail'),
  /** In a dialogue, gold answers take the place of the model's earlier replies. */
  oracleHistory: z.boolean().default(false),
  /** The benchmark's own switches. */
  options: texts.default({}),
  /** Replacements for the templates of the benchmark, its judge and the memories. */
  templates: texts.default({}),
})

/** How the work is done. None of it changes a prompt, so it may differ when a run is resumed. */
export const pace = z.object({
  concurrency: concurrency.optional(),
  judgeConcurrency: concurrency.optional(),
  maxCostUsd: z.number().positive().optional(),
  /** Calls the model even when a reply to the same request is stored. */
  skipCache: z.boolean().optional(),
})
export type Pace = z.output<typeof pace>

export const DEFAULT_CONCURRENCY = 4

/** One run for each model, memory and repeat. */
export const launchRequest = z.object({
  dataset: z.string(),
  name: z.string().trim().min(1).optional(),
  models: z.array(modelSpec).min(1),
  memories: z
    .array(z.enum(keysOf(MEMORIES)))
    .min(1)
    .default(['full']),
  repeats: count.max(100).default(1),
  judge: modelSpec.optional(),
  ...selection.shape,
  ...promptSettings.shape,
  ...pace.shape,
})
export type LaunchRequest = z.input<typeof launchRequest>
export type Launch = z.output<typeof launchRequest>

/** Every default filled in, and frozen when the run is created. */
export const runConfig = promptSettings.extend({
  model: modelSpec,
  memory: z.enum(keysOf(MEMORIES)),
  input: z.enum(keysOf(INPUTS)),
  memoryTemplates: texts.optional(),
  /** What the agent declares, or null. Only it can say, so this alone is set later, with its first reply. */
  agentVersion: z.string().nullish(),
  /** Names of the templates that the researcher reworded. */
  editedTemplates: z.array(z.string()),
  selection,
  pace,
  /** Runs that differ only by chance share a series. */
  repeat: z.object({ series: z.string(), number: count }).optional(),
  probe: probeMark.optional(),
  /** For the evidence memory, by question: the researcher's marks as they were at the launch. */
  markedEvidence: z.record(z.string(), z.array(evidencePointer)).optional(),
})
export type RunConfig = z.output<typeof runConfig>

export const isJudgeTemplate = (name: string): boolean => name.startsWith('judge')

/** One judge's pass over a run. */
export interface Judging {
  id: number
  judge: ModelSpec
  templates: Record<string, string>
  createdAt: string
}

export interface Run {
  id: number
  name: string
  datasetId: number
  /** The dataset's, when the run was created. */
  fingerprint: string
  config: RunConfig | ImportedConfig
  /** Oldest first. The last one decides. */
  judgings: Judging[]
  appVersion: string
  createdAt: string
  /** Why work last stopped short, such as a refused key. */
  pauseReason: string | null
  /** Grows with every change to the results. */
  revision: number
}

/** For so long a removed run can be restored. */
export const REMOVED_RUNS_KEPT_DAYS = 30
