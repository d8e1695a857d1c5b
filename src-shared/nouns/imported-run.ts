import { z } from 'zod'
import { UserError } from '../errors'
import { type Run, type RunConfig, runConfig } from './run'

export const UNKNOWN = 'unknown'

/** Of a run whose replies were made elsewhere. It describes them, and is never enough to ask a model. */
export const importedConfig = runConfig.extend({
  /** In the file's own words, or `unknown`. */
  memory: z.string(),
  input: z.literal(UNKNOWN),
  imported: z.object({
    format: z.string(),
    /** Names without folders. */
    files: z.array(z.string()),
    /** Of the replies, so that two imports never pass for parts of one run. */
    digest: z.string(),
    /** Those that the files state, under their own names. */
    settings: z.record(z.string(), z.string()),
    /** What a reader of the run's figures must know of the files. */
    caveats: z.array(z.string()),
  }),
})
export type ImportedConfig = z.output<typeof importedConfig>

export const isImported = (config: RunConfig | ImportedConfig): config is ImportedConfig =>
  'imported' in config

/** The settings with which to ask a run's model again. An imported run has none. */
export function askingConfig({ name, config }: Pick<Run, 'name' | 'config'>): RunConfig {
  if (!isImported(config)) return config
  throw new UserError(
    'usage',
    `The run "${name}" was imported, so it has no model to ask. It can be judged; for new replies, start a run.`,
  )
}

const text = z.string().trim().min(1)

/** All but `path` and `name` are for result files: a bundle says those things itself. */
export const importRequest = z.object({
  /** A file or a folder. */
  path: text,
  /** With several runs, the start of each one's name. */
  name: text.optional(),
  /** Where the files do not name it, or name it badly. */
  model: text.optional(),
  /** The subset that the run was on. */
  where: text.optional(),
  /** Leaves the questions that have no row out of the run. */
  onlyAnswered: z.boolean().optional(),
  /** Whether the files' verdicts stand in for the benchmark's judge. By default, those that are a judge's do. */
  fileVerdicts: z.boolean().optional(),
  idColumn: text.optional(),
  answerColumn: text.optional(),
})
export type ImportRequest = z.output<typeof importRequest>
