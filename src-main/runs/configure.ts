import { UserError } from '#shared/errors'
import type { MemoryName } from '#shared/nouns/memory'
import { memoryTemplatesOf } from '#shared/nouns/memory-templates'
import type { ModelSpec } from '#shared/nouns/model'
import type { Judging, Launch, RunConfig } from '#shared/nouns/run'
import type { Benchmark, Templates } from '../benchmarks/benchmark'
import type { DatasetIndex } from '../library/dataset-index'
import { checkZoom } from '../memory/zoom/check-zoom'
import { configureCaptions } from './configure-captions'
import { configureInput } from './configure-input'
import { configureMemory } from './configure-memory'
import { configureModel } from './configure-model'
import { originalsOf, withEdits } from './templates'

/** Fills in the benchmark's defaults. `notices` gains whatever the researcher might not expect of them. */
export function configureRun(
  index: DatasetIndex,
  launch: Launch,
  model: ModelSpec,
  memory: MemoryName,
  notices: Set<string>,
): RunConfig {
  const { protocol } = index.benchmark
  const {
    where,
    questionIds,
    pickedBy,
    sample,
    limit,
    shard,
    concurrency,
    judgeConcurrency,
    maxCostUsd,
    skipCache,
  } = launch
  if (launch.frames && !protocol.frames)
    throw new UserError('usage', `${index.benchmark.about.title} has no video, so it takes no frame count.`)
  const input = configureInput(index, launch, model, memory, notices)
  const captions = configureCaptions(index, launch, { model, memory, input }, notices)
  const originals = originalsOf(index.benchmark)
  const wordings = withEdits(index.benchmark, originals, launch.templates)
  const picked = (names: string[]) => Object.fromEntries(names.map((name) => [name, wordings[name] ?? '']))
  const [ofBenchmark, ofMemory] = [
    Object.keys(protocol.templates),
    memoryTemplatesOf([memory], !!captions.captioner),
  ]
  const config = {
    model: configureModel(model, protocol.generation),
    memory,
    ...configureMemory(launch, memory, model),
    ...captions,
    contextTokens: launch.contextTokens,
    input,
    frames: launch.frames ?? protocol.frames?.defaultCount,
    whenUnfit: launch.whenUnfit,
    oracleHistory: launch.oracleHistory,
    options: resolveOptions(index.benchmark, launch.options),
    templates: picked(ofBenchmark),
    memoryTemplates: ofMemory.length ? picked(ofMemory) : undefined,
    editedTemplates: [...ofBenchmark, ...ofMemory].filter((name) => wordings[name] !== originals[name]),
    selection: { where, questionIds, pickedBy, sample, limit, shard },
    pace: { concurrency, judgeConcurrency, maxCostUsd, skipCache },
  }
  if (memory === 'zoom') checkZoom(index, config)
  return config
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
    judge: configureModel(judge, { maxOutputTokens: rules.maxOutputTokens }),
    templates: withEdits(benchmark, templates, edits),
  }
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
