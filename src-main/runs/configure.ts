import { unique } from '#shared/collections'
import { UserError } from '#shared/errors'
import { formatCount } from '#shared/format'
import { isNoModel, type MemoryName } from '#shared/nouns/memory'
import { MEMORY_TEMPLATES, memoryTemplatesOf } from '#shared/nouns/memory-templates'
import type { ModelSpec } from '#shared/nouns/model'
import type { Input, Judging, Launch, RunConfig } from '#shared/nouns/run'
import type { Benchmark, Templates } from '../benchmarks/benchmark'
import type { DatasetIndex } from '../library/dataset-index'
import { withAddress } from '../models/endpoint'
import { modelTraits } from '../models/traits'
import { configureMemory } from './configure-memory'

/** Fills in the benchmark's defaults. `notices` gains whatever the researcher might not expect of them. */
export function configureRun(
  index: DatasetIndex,
  launch: Launch,
  model: ModelSpec,
  memory: MemoryName,
  notices: Set<string>,
): RunConfig {
  const { protocol } = index.benchmark
  const { where, questionIds, sample, limit, shard, concurrency, judgeConcurrency, maxCostUsd, skipCache } =
    launch
  if (launch.frames && !protocol.frames)
    throw new UserError('usage', `${index.benchmark.about.title} has no video, so it takes no frame count.`)
  if (launch.input === 'captions' && protocol.frames && !protocol.inputs.includes('captions'))
    throw new UserError(
      'usage',
      `${index.benchmark.about.title} has no captions. To ask without video, use the text input.`,
    )
  const originals = originalsOf(index.benchmark)
  const wordings = withEdits(index.benchmark, originals, launch.templates)
  const picked = (names: string[]) => Object.fromEntries(names.map((name) => [name, wordings[name] ?? '']))
  const [ofBenchmark, ofMemory] = [Object.keys(protocol.templates), memoryTemplatesOf([memory])]
  return {
    model: {
      ...withAddress(model),
      temperature: model.temperature ?? protocol.generation.temperature,
      maxOutputTokens: model.maxOutputTokens ?? protocol.generation.maxOutputTokens,
    },
    memory,
    ...configureMemory(launch, memory, model),
    contextTokens: launch.contextTokens,
    input: launch.input ?? defaultInput(index, model, memory === 'agent', notices),
    frames: memory === 'agent' ? undefined : (launch.frames ?? protocol.frames?.defaultCount),
    whenUnfit: launch.whenUnfit,
    oracleHistory: launch.oracleHistory,
    options: resolveOptions(index.benchmark, launch.options),
    templates: picked(ofBenchmark),
    memoryTemplates: ofMemory.length ? picked(ofMemory) : undefined,
    editedTemplates: [...ofBenchmark, ...ofMemory].filter((name) => wordings[name] !== originals[name]),
    selection: { where, questionIds, sample, limit, shard },
    pace: { concurrency, judgeConcurrency, maxCostUsd, skipCache },
  }
}

export function configureJudging(
  benchmark: Benchmark,
  judge: ModelSpec,
  templates: Templates,
  edits: Templates = {},
): Pick<Judging, 'judge' | 'templates'> {
  const rules = benchmark.scoring.judge
  if (!rules)
    throw new UserError('usage', `${benchmark.about.title} is scored without a judge. Leave the judge out.`)
  if (judge.provider === 'baseline')
    throw new UserError('usage', 'A baseline cannot judge. Choose a language model as the judge.')
  return {
    judge: {
      ...withAddress(judge),
      temperature: judge.temperature ?? 0,
      maxOutputTokens: judge.maxOutputTokens ?? rules.maxOutputTokens,
    },
    templates: withEdits(benchmark, templates, edits),
  }
}

function defaultInput(
  { benchmark, dataset }: DatasetIndex,
  model: ModelSpec,
  isForAgent: boolean,
  notices: Set<string>,
): Input {
  const [preferred, ...others] = benchmark.protocol.inputs
  if (
    (isNoModel(model) && !isForAgent) ||
    preferred === 'text' ||
    preferred === 'captions' ||
    dataset.media.total === 0
  )
    return preferred
  // Captions that run alongside a recording are an experiment of their own, and never a default.
  const hasStandIns = others.includes('captions') && !benchmark.protocol.tracks
  // An agent is given the media, whatever the model that answers from its memories can take.
  if (!isForAgent && Object.values(modelTraits(model).takes).every((takes) => takes === false)) {
    const fate = hasStandIns ? 'captions stand in for media' : 'it is shown no media'
    notices.add(`${model.provider}/${model.name} reads only text, so ${fate}.`)
    return hasStandIns ? 'captions' : 'text'
  }
  if (dataset.media.missing === dataset.media.total && hasStandIns) {
    notices.add(
      `None of the ${formatCount(dataset.media.total)} media files was on disk when the dataset was added, so captions stand in for them.`,
    )
    return 'captions'
  }
  return preferred
}

function resolveOptions(
  { protocol, about }: Benchmark,
  chosen: Record<string, string>,
): Record<string, string> {
  const offered = new Map(
    Object.entries(protocol.options ?? {}).map(([name, { values }]) => [name, Object.keys(values)]),
  )
  for (const [name, value] of Object.entries(chosen)) {
    const values = offered.get(name)
    if (!values)
      throw new UserError(
        'usage',
        `${about.title} has no option "${name}". It has: ${[...offered.keys()].join(', ') || 'none'}.`,
      )
    if (!values.includes(value))
      throw new UserError(
        'usage',
        `The option ${name} cannot be "${value}". Choose from: ${values.join(', ')}.`,
      )
  }
  return Object.fromEntries([...offered].map(([name, [first = '']]) => [name, chosen[name] ?? first]))
}

const ESSENTIAL = ['{{question}}', '{{notes}}', '{{note}}']

const placeholdersOf = (template: string) => unique(template.match(/\{\{\w+\}\}/g) ?? [])

export const originalsOf = ({ protocol }: Benchmark): Templates => ({
  ...protocol.templates,
  ...MEMORY_TEMPLATES,
})

function withEdits(benchmark: Benchmark, templates: Templates, edits: Templates): Templates {
  const originals = originalsOf(benchmark)
  for (const [name, edited] of Object.entries(edits)) {
    const original = Object.hasOwn(originals, name) ? originals[name] : undefined
    if (original === undefined) {
      throw new UserError(
        'usage',
        `${benchmark.about.title} has no template "${name}". It has: ${Object.keys(originals).join(', ')}.`,
      )
    }
    // A mistyped placeholder would be sent as it stands, in place of the question.
    const known = placeholdersOf(original)
    const unknown = placeholdersOf(edited).find((placeholder) => !known.includes(placeholder))
    if (unknown)
      throw new UserError(
        'usage',
        `The template ${name} has no ${unknown}. It may use: ${known.join(', ') || 'no placeholders'}.`,
      )
    const lost = known.find((placeholder) => ESSENTIAL.includes(placeholder) && !edited.includes(placeholder))
    if (lost) throw new UserError('usage', `The template ${name} must keep ${lost}.`)
  }
  return { ...templates, ...edits }
}
