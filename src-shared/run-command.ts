import { unique } from './collections'
import { commandLine, type Flag } from './command-line'
import { formatCount } from './format'
import { type ModelSpec, modelLabel } from './nouns/model'
import type { Launch } from './nouns/run'
import { parseQuery } from './query/parse'
import { formatQuery, type Query, termsOf } from './query/query'
import { SHELLS, type Shell } from './shell'

export interface RunCommand {
  /** Models whose settings differ get a line each, since flags apply to every model. */
  text: string
  /** What the command expects to find in the folder that it is run in, by file name. */
  files: Record<string, string>
  /** What the text alone does not carry. */
  notes: string[]
}

/** The `memscope run` command that plans the same runs as a launch. */
export function runCommand(shell: Shell, launch: Launch, workspaceDir?: string): RunCommand {
  const shared: Flag[] = [...launchFlags(launch), ['workspace', workspaceDir]]
  const remote = launch.models.find(({ provider }) => provider !== 'baseline')
  // The command line gives a baseline no address, so that is no difference.
  const settingsOf = (model: ModelSpec) =>
    modelFlags(model.provider === 'baseline' ? { ...model, baseUrl: remote?.baseUrl } : model)
  const line = (models: ModelSpec[], settings: Flag[], name: string | undefined) =>
    commandLine(
      shell,
      'run',
      [launch.dataset],
      [...models.map((model): Flag => ['model', modelLabel(model)]), ...settings, ['name', name], ...shared],
    )

  const settings = launch.models.map(settingsOf)
  const lines =
    unique(settings.map((flags) => JSON.stringify(flags))).length === 1
      ? [line(launch.models, settings[0] ?? [], launch.name)]
      : launch.models.map((model) =>
          line([model], modelFlags(model), launch.name && `${launch.name}-${model.name.split('/').at(-1)}`),
        )
  return {
    text: lines.join('\n'),
    files: Object.fromEntries(
      Object.entries(launch.templates).map(([name, wording]) => [templateFile(name), `${wording}\n`]),
    ),
    notes: [...notesOn(launch), ...limitsOf(shell, launch, lines)],
  }
}

const modelFlags = (model: ModelSpec): Flag[] => [
  ['base-url', model.baseUrl],
  ['temperature', model.temperature],
  ['max-output-tokens', model.maxOutputTokens],
  ['seed', model.seed],
  ['thinking', model.thinking],
  ['audio-form', model.audioForm],
  ['extra-body', model.extraBody && JSON.stringify(model.extraBody)],
  ['price', priceOf(model)],
]

const sideModelFlags = (role: string, model: ModelSpec | undefined): Flag[] => [
  [role, model && modelLabel(model)],
  [`${role}-base-url`, model?.baseUrl],
  [`${role}-max-output-tokens`, model?.maxOutputTokens],
  [`${role}-price`, model && priceOf(model)],
]

function launchFlags(launch: Launch): Flag[] {
  const { sample, shard, judge, memories } = launch
  return [
    ['where', whereOf(launch)],
    ['sample', sample?.size],
    ['sample-by', sample?.by],
    ['sample-seed', sample?.seed],
    ['limit', launch.limit],
    ['shard', shard && `${shard.index}/${shard.count}`],
    ...memories.map((memory): Flag => ['memory', memory]),
    ['top-k', launch.topK],
    ['retrieve-by', launch.retrieveBy],
    ...sideModelFlags('embedder', launch.embedder),
    ...sideModelFlags('summariser', launch.summariser),
    ['chunk-tokens', launch.chunkTokens],
    ['zoom-rounds', launch.zoomRounds],
    ...sideModelFlags('captioner', launch.captioner),
    ['caption-seconds', launch.captionSeconds],
    ['caption-frames', launch.captionFrames],
    ['agent', launch.agent],
    ...Object.entries(launch.agentParameters ?? {}).map(
      ([name, value]): Flag => ['agent-param', `${name}=${value}`],
    ),
    ['context-tokens', launch.contextTokens],
    ['input', launch.input],
    ['frames', launch.frames],
    ['when-unfit', launch.whenUnfit !== 'fail' && launch.whenUnfit],
    ['oracle-history', launch.oracleHistory],
    ...Object.entries(launch.options).map(([name, value]): Flag => ['option', `${name}=${value}`]),
    ...Object.keys(launch.templates).map((name): Flag => ['template', `${name}=${templateFile(name)}`]),
    ...sideModelFlags('judge', judge),
    ['repeats', launch.repeats > 1 && launch.repeats],
    ['concurrency', launch.concurrency],
    ['judge-concurrency', launch.judgeConcurrency],
    ['max-cost', launch.maxCostUsd],
    ['no-cache', launch.skipCache],
  ]
}

/** There is no flag for a list of questions, but a query can name them. */
function whereOf({ where = '', questionIds }: Launch): string | undefined {
  if (!questionIds) return where.trim() || undefined
  const ids: Query = { kind: 'facet', facet: 'id', values: questionIds }
  return formatQuery({ kind: 'and', queries: [...termsOf(parseQuery(where)), ids] })
}

function notesOn(launch: Launch): string[] {
  const { judge, models, pickedBy, templates } = launch
  const lostJudgeSettings = Object.entries({
    temperature: judge?.temperature || undefined,
    seed: judge?.seed,
    'thinking switch': judge?.thinking,
    'extra body': judge?.extraBody,
  }).flatMap(([name, value]) => (value === undefined ? [] : [name]))
  return [
    ...Object.keys(templates).map(
      (name) =>
        `The command reads your wording of "${name}" from ${templateFile(name)}. Save it there before you run it.`,
    ),
    pickedBy &&
      `These questions were picked by their results (${pickedBy}). The command names only their ids, so its run will not warn of that.`,
    lostJudgeSettings.length > 0 &&
      `No flag sets the judge's ${lostJudgeSettings.join(' or ')}, so the command leaves that out.`,
    [...models, judge].some((model) => model?.price?.cachedInput !== undefined) &&
      'No flag sets the price of cached input, so the command leaves that out.',
  ].filter((note) => typeof note === 'string')
}

function limitsOf(shell: Shell, launch: Launch, lines: string[]): string[] {
  const { title, maxBytes, holdsLineBreaks } = SHELLS[shell]
  const values = [launch.dataset, launch.name, ...launchFlags(launch).map(([, value]) => value)]
  return [
    launch.questionIds &&
      lines.some((line) => utf8Size(line) >= maxBytes) &&
      `${formatCount(launch.questionIds.length)} ids are more than a command can hold. Choose the questions with a filter.`,
    !holdsLineBreaks &&
      /[\r\n]/.test(values.join()) &&
      `${title} cannot take a line break, so the command has a space in its place.`,
  ].filter((note) => typeof note === 'string')
}

const utf8Size = (text: string) => encodeURIComponent(text).replace(/%../g, '.').length

const priceOf = ({ price }: ModelSpec) => price && `${price.input},${price.output}`

const templateFile = (name: string) => `${name}.txt`
