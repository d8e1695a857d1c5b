import { z } from 'zod'
import { keysOf } from '../collections'
import { modelSpec } from './model'
import { PROBES } from './probe'
import { pace } from './run'

export const DEFAULT_PROBE_SAMPLE = 30

export const probeRequest = z.object({
  run: z.union([z.int(), z.string()]),
  where: z.string().optional(),
  questionIds: z.array(z.string()).optional(),
  /** All that can apply, unless given. */
  probes: z.array(z.enum(keysOf(PROBES))).optional(),
  /** How many correct answers to ask again, to see what a probe breaks. */
  sampleSize: z.int().nonnegative().default(DEFAULT_PROBE_SAMPLE),
  sampleSeed: z.int().default(0),
  /** These two are only for an imported run, which has none of its own. */
  model: modelSpec.optional(),
  judge: modelSpec.optional(),
  ...pace.omit({ skipCache: true }).shape,
})
export type Probing = z.output<typeof probeRequest>
