import { groupBy } from '#shared/collections'
import { formatCount, plural } from '#shared/format'
import { isImported, UNKNOWN } from '#shared/nouns/imported-run'
import { canonicalJson, shortHash } from '../../files/hash'
import type { RunResults } from '../results/results'
import { framesOf, whoseEvidence } from '../scores/settings'

/** A condition on which runs differ, so that the gap between their scores may not be the models'. */
export interface Mismatch {
  name: string
  kind: 'judge' | 'prompt' | 'budget' | 'release'
  values: { value: string; runs: string[] }[]
}

type Subject = Pick<RunResults, 'run' | 'index'>

interface Condition extends Omit<Mismatch, 'values'> {
  /** Null for a run that it does not bear on. */
  of(results: Subject): string | null
}

const limit = (count: number | undefined) => (count === undefined ? 'none' : formatCount(count))

/** What an imported file does not state is unknown, and never the benchmark's default. */
const ifLaunched =
  (of: Condition['of']): Condition['of'] =>
  (results) =>
    isImported(results.run.config) ? UNKNOWN : of(results)

/** Names a set of the benchmark's templates by how it differs from today's own. */
function wording({ index }: Subject, templates: Record<string, string>): string {
  const edits = Object.entries(index.benchmark.protocol.templates).flatMap(([name, ours]) =>
    templates[name] === ours ? [] : [[name, templates[name]]],
  )
  return edits.length ? `reworded (${shortHash(canonicalJson(edits)).slice(0, 6)})` : "MemScope's wording"
}

function judgeWording(results: Subject): string | null {
  const judging = results.run.judgings.at(-1)
  if (!judging) return null
  if (judging.judge.provider === 'imported') return UNKNOWN
  const isAsLaunched = canonicalJson(judging.templates) === canonicalJson(results.run.config.templates)
  return isAsLaunched ? 'as at launch' : wording(results, judging.templates)
}

const CONDITIONS: Condition[] = [
  { name: 'Judge prompts', kind: 'judge', of: judgeWording },
  {
    name: 'Prompts',
    kind: 'prompt',
    of: ifLaunched((results) => wording(results, results.run.config.templates)),
  },
  {
    name: 'Options',
    kind: 'prompt',
    of: ({ run: { config } }) =>
      isImported(config)
        ? null
        : Object.entries(config.options)
            .map(([name, value]) => `${name}=${value}`)
            .sort()
            .join(', ') || 'none',
  },
  {
    name: 'Dialogue history',
    kind: 'prompt',
    of: ({ run }) => (run.config.oracleHistory ? 'gold answers' : 'its own replies'),
  },
  {
    name: 'Evidence',
    kind: 'prompt',
    of: ({ run: { config } }) => (isImported(config) ? null : whoseEvidence(config)),
  },
  { name: 'Token limit', kind: 'budget', of: ifLaunched(({ run }) => limit(run.config.contextTokens)) },
  {
    name: 'Output limit',
    kind: 'budget',
    of: ({ run: { config } }) => {
      const { provider, maxOutputTokens } = config.model
      if (provider === 'baseline') return null
      return isImported(config) && !maxOutputTokens ? UNKNOWN : limit(maxOutputTokens)
    },
  },
  {
    name: 'Top k',
    kind: 'budget',
    of: ({ run: { config } }) => (config.topK ? plural(config.topK, config.retrieveBy ?? 'round') : null),
  },
  {
    name: 'Frames',
    kind: 'budget',
    of: ({ run: { config } }) => (isImported(config) ? null : (framesOf(config)?.toString() ?? null)),
  },
  { name: 'Release', kind: 'release', of: ({ run }) => run.fingerprint.slice(0, 8) },
]

/** Two unknowns are not known to be alike, so they are a mismatch too. */
export const mismatchesAmong = (runs: Subject[]): Mismatch[] =>
  CONDITIONS.flatMap(({ of, ...condition }) => {
    const values = [...groupBy(runs, of)].flatMap(([value, alike]) =>
      value === null ? [] : [{ value, runs: alike.map(({ run }) => run.name) }],
    )
    const differs =
      values.length > 1 || values.some(({ value, runs }) => value === UNKNOWN && runs.length > 1)
    return differs ? [{ ...condition, values }] : []
  })
