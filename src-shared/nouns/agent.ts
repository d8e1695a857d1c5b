import { z } from 'zod'

export const DEFAULT_AGENT_TIMEOUT_SECONDS = 600

const NAMES_A_KEY = /(api[_-]?key|authorization|secret|password)(=|$)/i
const NO_KEYS = 'must not hold a key; let the agent read it from the environment'

export const agentName = z
  .string()
  .trim()
  .min(1)
  .regex(/^(\w[\w.-]*)?$/, 'must be one word of letters, digits, dots and dashes')

/** Passed to the agent as they are. A run stores and exports them. */
export const agentParameters = z
  .record(z.string(), z.string(), 'must be lines of NAME=VALUE')
  .refine((parameters) => !Object.keys(parameters).some((name) => NAMES_A_KEY.test(name)), NO_KEYS)

/** How to start an agent on this machine. It is never part of a run, a workspace or an exported file. */
export const registeredAgent = z.object({
  name: agentName,
  program: z.string().trim().min(1),
  args: z
    .array(z.string())
    .refine((args) => !args.some((arg) => NAMES_A_KEY.test(arg)), NO_KEYS)
    .default([]),
  /** Where it is started; the home folder unless given. */
  folder: z.string().optional(),
  /** For each reply. */
  timeoutSeconds: z.number().positive().max(604_800).default(DEFAULT_AGENT_TIMEOUT_SECONDS),
})
export type RegisteredAgent = z.output<typeof registeredAgent>

export const UNKNOWN_AGENT_COST =
  'An estimate never starts the agent, so its cost is not known, and neither its tokens nor its memories are counted.'
