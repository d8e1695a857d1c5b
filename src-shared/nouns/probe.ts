import { z } from 'zod'
import { keysOf } from '../collections'

/** Each changes one thing about a run. `phrase` completes an observation, as in "recovered with no history". */
export const PROBES = {
  'evidence-only': { title: 'Evidence only', phrase: 'with evidence only' },
  'no-history': { title: 'No history', phrase: 'with no history' },
  captions: { title: 'Captions for media', phrase: 'with captions for media' },
  'oracle-history': { title: 'Oracle history', phrase: 'with oracle history' },
} as const
export type ProbeName = keyof typeof PROBES

/** Marks a run whose questions were picked by another run's outcomes, so that it never passes for a score. */
export const probeMark = z.object({
  /** The `control` changes nothing. */
  name: z.enum([...keysOf(PROBES), 'control']),
  /** An id alone would name a stranger in another workspace. */
  source: z.object({ id: z.int(), createdAt: z.string() }),
  /** Shared by the probes of one launch and their control. */
  batch: z.string(),
})
export type ProbeMark = z.output<typeof probeMark>

interface Probeable {
  id: number
  createdAt: string
  config: { probe?: ProbeMark }
}

export const isProbe = ({ config }: Pick<Probeable, 'config'>): boolean => config.probe !== undefined

export function isProbeOf({ config }: Probeable, { id, createdAt }: Probeable): boolean {
  const source = config.probe?.source
  return source?.id === id && source.createdAt === createdAt
}

export const phraseOf = (name: ProbeMark['name']): string =>
  name === 'control' ? 'on an unchanged rerun' : PROBES[name].phrase

export const titleOf = (name: ProbeMark['name']): string =>
  name === 'control' ? 'Control' : PROBES[name].title
