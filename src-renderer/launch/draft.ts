import type { MemoryName } from '#shared/nouns/memory'
import { type Input, type Launch, launchRequest } from '#shared/nouns/run'
import { draftOfModel, specOf } from '../models/model-draft'
import { numberIn, textOf, type Validated, validate } from '../ui/validate'
import { captionDraftOf, captionSettingsOf } from './caption-draft'
import { memoryDraftOf, memorySettingsOf } from './memory-draft'

/** A launch without its dataset and its choice of questions. */
export type Settings = Partial<Omit<Launch, keyof Questions>>

export type Questions = Pick<Launch, 'dataset' | 'where' | 'questionIds' | 'pickedBy'>

/** The form as it is typed. An empty field takes its default. */
export type Draft = ReturnType<typeof draftOf>

export function draftOf({
  models = [{ provider: 'baseline', name: 'lexical' }],
  judge,
  sample,
  ...settings
}: Settings) {
  const generation = models.find(({ provider }) => provider !== 'baseline')
  return {
    models: models.map(draftOfModel),
    judge: judge ? draftOfModel(judge) : null,
    memories: settings.memories ?? (['full'] as MemoryName[]),
    name: textOf(settings.name),
    input: (settings.input ?? '') as Input | '',
    frames: textOf(settings.frames),
    ...memoryDraftOf(settings),
    ...captionDraftOf(settings),
    contextTokens: textOf(settings.contextTokens),
    whenUnfit: settings.whenUnfit ?? 'fail',
    oracleHistory: settings.oracleHistory ?? false,
    options: settings.options ?? {},
    templates: settings.templates ?? {},
    temperature: textOf(generation?.temperature),
    maxOutputTokens: textOf(generation?.maxOutputTokens),
    thinking: textOf(generation?.thinking),
    audioForm: textOf(generation?.audioForm),
    extraBody: generation?.extraBody ? JSON.stringify(generation.extraBody) : '',
    seed: textOf(models[0]?.seed),
    'judge.maxOutputTokens': textOf(judge?.maxOutputTokens),
    'sample.size': textOf(sample?.size),
    'sample.by': sample?.by ?? 'type',
    'sample.seed': textOf(sample?.seed || undefined),
    limit: textOf(settings.limit),
    repeats: textOf(settings.repeats === 1 ? undefined : settings.repeats),
    concurrency: textOf(settings.concurrency),
    judgeConcurrency: textOf(settings.judgeConcurrency),
    maxCostUsd: textOf(settings.maxCostUsd),
    skipCache: settings.skipCache ?? false,
  }
}

export const hasRemoteModel = ({ models }: Draft): boolean =>
  models.some(({ provider }) => provider !== 'baseline')

/** Whether any model that it calls, for the answers or for the memory, is not built in. An agent may call its own. */
export const maySpend = ({ models, judge, embedder, summariser, captioner, agent }: Launch): boolean =>
  agent !== undefined ||
  [...models, judge, embedder, summariser, captioner].some((model) => model && model.provider !== 'baseline')

/** Fields that the form hides are left out, so that what is launched is what was on screen. */
export function launchOf(draft: Draft, questions: Questions): Validated<Launch> {
  const { judge } = draft
  const generation = {
    temperature: numberIn(draft.temperature),
    maxOutputTokens: numberIn(draft.maxOutputTokens),
    thinking: draft.thinking || undefined,
    audioForm: draft.audioForm || undefined,
    extraBody: jsonIn(draft.extraBody),
  }
  const size = numberIn(draft['sample.size'])
  const { value, problems } = validate(launchRequest, {
    ...questions,
    name: draft.name.trim() || undefined,
    models: draft.models.map((model) => ({
      ...specOf(model),
      ...(model.provider !== 'baseline' && generation),
      seed: numberIn(draft.seed),
    })),
    judge: judge
      ? { ...specOf(judge), maxOutputTokens: numberIn(draft['judge.maxOutputTokens']) }
      : undefined,
    memories: draft.memories,
    input: draft.input || undefined,
    frames: numberIn(draft.frames),
    ...memorySettingsOf(draft),
    ...captionSettingsOf(draft),
    contextTokens: numberIn(draft.contextTokens),
    whenUnfit: draft.whenUnfit,
    oracleHistory: draft.oracleHistory,
    options: draft.options,
    templates: draft.templates,
    sample:
      size === undefined ? undefined : { size, by: draft['sample.by'], seed: numberIn(draft['sample.seed']) },
    limit: numberIn(draft.limit),
    repeats: numberIn(draft.repeats),
    concurrency: numberIn(draft.concurrency),
    judgeConcurrency: judge ? numberIn(draft.judgeConcurrency) : undefined,
    maxCostUsd: numberIn(draft.maxCostUsd),
    skipCache: draft.skipCache || undefined,
  })
  // What all the models share has one field.
  const fieldAt = (path: string) => path.replace(/^models\.\d+\.(?!name|baseUrl|price)/, '')
  return {
    value,
    problems: Object.fromEntries(Object.entries(problems).map(([path, problem]) => [fieldAt(path), problem])),
  }
}

/** Text that is not JSON goes on as it is, for the schema to refuse. */
function jsonIn(text: string): unknown {
  try {
    return text.trim() ? JSON.parse(text) : undefined
  } catch {
    return text
  }
}
