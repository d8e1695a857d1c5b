import { commandLine } from '#shared/command-line'
import { formatCount, plural } from '#shared/format'
import { isImported } from '#shared/nouns/imported-run'
import { onlyRetrieves } from '#shared/nouns/memory'
import type { Amendment } from '#shared/nouns/overlay'
import { isProbe } from '#shared/nouns/probe'
import type { Ruling } from '#shared/nouns/review'
import { isJudgeTemplate, launchRequest, type Run, type Selection } from '#shared/nouns/run'
import type { Outcome } from '#shared/nouns/verdict'
import { type RunCommand, runCommand } from '#shared/run-command'
import type { Shell } from '#shared/shell'
import { isOverridden } from '../analysis/results/decision'
import { shortHash } from '../files/hash'
import { APP_VERSION } from '../installation/installation'
import { SYSTEM_SHELL } from '../installation/system-shell'
import { isDemo } from '../library/is-demo'
import type { ReportedRun } from './reported-run'

/** What reproduces one run's figures. Every format carries it, and other programs may rely on its fields. */
export interface Provenance {
  run: string
  benchmark: string
  credit: string
  dataset: string
  /** One of the demo's datasets. */
  isSynthetic: boolean
  /** The dataset's, when the run was made and now. */
  fingerprint: { atRun: string; atReport: string }
  /** How the run chose its questions. */
  selection: string
  /** The report's filter. */
  where: string
  /** Of the reported questions' ids, sorted. A filter on tags or outcomes may pick others elsewhere. */
  questionsDigest: string
  denominators: {
    dataset: number
    run: number
    report: number
    scored: number
    outcomes: Record<Outcome, number>
  }
  settings: Record<string, string>
  prompts: Prompt[]
  overrides: { id: string; from: Outcome; to: Ruling }[]
  overlay: Amendment[]
  /** MemScope's. */
  version: { atRun: string; atReport: string }
  date: { ofRun: string; ofReport: string }
  commands: { shell: Shell; run: string; report: string; notes: string[] }
}

interface Prompt {
  name: string
  wording: 'MemScope' | 'researcher'
  text: string
}

const ON_PROBES =
  'It was made by "memscope probe". This command asks the same questions, but its run is not marked as a probe and has no control.'

const ON_MARKS =
  'The evidence was marked by the researcher. This command takes the marks that its workspace holds then: they are the same if the Evidence setting is.'

export function provenanceOf(
  { results, where, rows, summary, hide }: ReportedRun,
  command: string,
): Provenance {
  const { run, index } = results
  const prompts = promptsOf(run)
  const again = commandOf(run, index.dataset.name, prompts)
  return {
    run: summary.name,
    benchmark: index.benchmark.about.title,
    credit: index.benchmark.about.credit,
    dataset: summary.dataset,
    isSynthetic: isDemo(index.dataset.source),
    fingerprint: { atRun: run.fingerprint, atReport: index.dataset.fingerprint },
    selection:
      describeSelection(run.config.selection) ||
      (isImported(run.config) ? 'those of the imported files' : 'every question'),
    where,
    questionsDigest: shortHash(JSON.stringify(rows.map(({ id }) => id).sort())),
    denominators: {
      dataset: index.dataset.questions,
      run: results.rows.length + (results.unmatched?.size ?? 0),
      report: summary.total,
      scored: summary.scored,
      outcomes: summary.counts,
    },
    settings: summary.settings,
    prompts: prompts.map((prompt) => ({ ...prompt, text: hide.ownFolders(prompt.text) })),
    overrides: rows.flatMap((result) =>
      result.override && isOverridden(result)
        ? { id: result.id, from: result.scorerOutcome, to: result.override.outcome }
        : [],
    ),
    overlay: rows.flatMap(({ overlay }) =>
      overlay ? { ...overlay.amendment, reason: hide.ownFolders(overlay.amendment.reason) } : [],
    ),
    version: { atRun: run.appVersion, atReport: APP_VERSION },
    date: { ofRun: run.createdAt.slice(0, 10), ofReport: new Date().toISOString().slice(0, 10) },
    commands: hide.throughout({
      shell: SYSTEM_SHELL,
      run: again.text,
      report: command,
      notes: [
        ...again.notes,
        ...(isProbe(run) ? [ON_PROBES] : []),
        ...(run.config.markedEvidence ? [ON_MARKS] : []),
      ],
    }),
  }
}

function describeSelection({ where, questionIds, pickedBy, sample, limit, shard }: Selection): string {
  const steps = [
    where?.trim() && `those that match ${where.trim()}`,
    questionIds &&
      `a list of ${plural(questionIds.length, 'question')}${pickedBy ? `, picked by ${pickedBy}` : ''}`,
    sample && `a sample of ${formatCount(sample.size)}, stratified by ${sample.by}, seed ${sample.seed}`,
    limit && `the first ${formatCount(limit)}`,
    shard && shard.count > 1 && `shard ${shard.index} of ${shard.count}`,
  ]
  return steps.filter(Boolean).join(', then ')
}

/** A judge's templates are those of its own pass, which may have been reworded after the run. */
function promptsOf({ config, judgings }: Run): Prompt[] {
  const judging = judgings.at(-1)
  // What was asked elsewhere, of a model or of a judge, is not known.
  const asked = isImported(config)
    ? {}
    : { ...(!onlyRetrieves(config) && config.templates), ...config.memoryTemplates }
  const judged = judging?.judge.provider === 'imported' ? {} : (judging?.templates ?? {})
  const isJudges = ([name]: [string, string]) => isJudgeTemplate(name)
  return [
    ...Object.entries(asked).filter((entry) => !isJudges(entry)),
    ...Object.entries(judged).filter(isJudges),
  ].map(([name, text]) => {
    const isEdited = config.editedTemplates.includes(name) || text !== (config.templates[name] ?? text)
    return { name, wording: isEdited ? 'researcher' : 'MemScope', text }
  })
}

/** Defaults are spelt out, since a later release may change them. The report's command needs the name. */
function commandOf(
  { name, config, judgings }: Run,
  dataset: string,
  prompts: Prompt[],
): Omit<RunCommand, 'files'> {
  if (isImported(config)) {
    const { files, digest } = config.imported
    return {
      text: commandLine(
        SYSTEM_SHELL,
        'import',
        [dataset, files.length === 1 ? files.join() : 'FOLDER'],
        [
          ['name', name],
          ['where', config.selection.where],
        ],
      ),
      notes: [
        `The replies were made elsewhere, and their digest is ${digest}. They come from: ${files.join(', ')}. Add any other flag that the import had, such as --only-answered.`,
      ],
    }
  }
  const edited = prompts.filter(({ wording }) => wording === 'researcher')
  return runCommand(
    SYSTEM_SHELL,
    launchRequest.parse({
      ...config,
      ...config.selection,
      dataset,
      name,
      models: [config.model],
      memories: [config.memory],
      judge: judgings.at(-1)?.judge,
      templates: Object.fromEntries(edited.map(({ name, text }) => [name, text])),
    }),
  )
}
