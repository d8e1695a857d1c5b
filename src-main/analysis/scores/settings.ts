import { listSome } from '#shared/format'
import { type ImportedConfig, isImported, UNKNOWN } from '#shared/nouns/imported-run'
import { describeModel, onlyRetrieves } from '#shared/nouns/memory'
import { modelLabel } from '#shared/nouns/model'
import { titleOf } from '#shared/nouns/probe'
import type { Judging, Run, RunConfig } from '#shared/nouns/run'
import { shortHash } from '../../files/hash'
import { sendsOriginals } from '../../memory/presentation'

/** All that bears on a run's score, in plain words. */
export function describeSettings({ config, judgings, fingerprint }: Run): Record<string, string> {
  if (isImported(config)) return importedSettings(config, judgings.at(-1), fingerprint)
  const { model, templates, editedTemplates } = config
  const judging = judgings.at(-1)
  const settings = {
    Model: describeModel(config),
    Endpoint: model.baseUrl,
    Probe: config.probe && titleOf(config.probe.name),
    Memory: config.memory,
    Evidence: whoseEvidence(config) ?? undefined,
    [config.retrieveBy ? 'Top k' : 'Rounds kept']: config.topK,
    'Retrieved by': config.retrieveBy,
    'Embedding model': config.embedder && modelLabel(config.embedder),
    'Summary model':
      config.summariser &&
      `${modelLabel(config.summariser)}, notes of up to ${config.summariser.maxOutputTokens} tokens`,
    'Chunk tokens': config.chunkTokens,
    'Zoom rounds': config.zoomRounds,
    'Model-written captions':
      config.captioner &&
      `${modelLabel(config.captioner)}, of up to ${config.captioner.maxOutputTokens} tokens`,
    'Video captions':
      config.captionSeconds &&
      `one for every ${config.captionSeconds} s, from ${config.captionFrames} frames`,
    Agent: config.agent,
    'Agent version': config.agentVersion === null ? 'not declared' : config.agentVersion,
    ...Object.fromEntries(
      Object.entries(config.agentParameters ?? {}).map(([name, value]) => [`Agent parameter ${name}`, value]),
    ),
    'Memory prompts': config.memoryTemplates && digest(config.memoryTemplates),
    'Token limit': config.contextTokens,
    Input: config.input,
    Frames: framesOf(config),
    'When unfit': config.whenUnfit,
    'Dialogue history': config.oracleHistory ? 'gold answers' : undefined,
    Temperature: model.provider === 'baseline' ? undefined : model.temperature,
    'Output limit': model.provider === 'baseline' ? undefined : model.maxOutputTokens,
    Seed: model.seed,
    Thinking: model.thinking,
    'Extra body': model.extraBody && JSON.stringify(model.extraBody),
    ...Object.fromEntries(Object.entries(config.options).map(([name, value]) => [`Option ${name}`, value])),
    Prompts: onlyRetrieves(config)
      ? undefined
      : `${editedTemplates.length ? `edited by the researcher: ${editedTemplates.join(', ')}` : "MemScope's wording"} (${digest(templates)})`,
    Judge: judging && modelLabel(judging.judge),
    'Judge prompts':
      judging && digest(judging.templates) !== digest(templates)
        ? `edited by the researcher (${digest(judging.templates)})`
        : undefined,
    'Dataset fingerprint': fingerprint,
  }
  return Object.fromEntries(
    Object.entries(settings).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  )
}

/** Null unless the run shows only the evidence. */
export function whoseEvidence({ memory, markedEvidence }: Run['config']): string | null {
  if (memory !== 'evidence') return null
  return markedEvidence
    ? `the researcher's marks (${digest(markedEvidence)}), where the benchmark publishes none`
    : "the benchmark's"
}

/** What the files do not state is unknown, and never the benchmark's default. */
function importedSettings(
  { model, memory, input, imported, oracleHistory, templates }: ImportedConfig,
  judging: Judging | undefined,
  fingerprint: string,
): Record<string, string> {
  const isFileJudge = judging?.judge.provider === 'imported'
  const judgePrompts = judging && digest(judging.templates)
  return {
    'Imported from': `${listSome(imported.files)} (${imported.format})`,
    Model: modelLabel(model),
    Memory: memory,
    Input: input,
    ...(oracleHistory && { 'Dialogue history': 'gold answers' }),
    Temperature: String(model.temperature ?? UNKNOWN),
    'Output limit': String(model.maxOutputTokens ?? UNKNOWN),
    Prompts: UNKNOWN,
    ...Object.fromEntries(
      Object.entries(imported.settings).map(([name, value]) => [`File's ${name}`, value]),
    ),
    ...(judging && {
      Judge: `${modelLabel(judging.judge)}${isFileJudge ? ", the file's own verdicts" : ''}`,
    }),
    ...(judgePrompts &&
      judgePrompts !== digest(templates) && {
        'Judge prompts': isFileJudge ? UNKNOWN : `edited by the researcher (${judgePrompts})`,
      }),
    'Dataset fingerprint': fingerprint,
  }
}

const digest = (value: object) => shortHash(JSON.stringify(value)).slice(0, 6)

/** A run holds a number of frames even where it sends none. */
export const framesOf = ({ input, memory, agent, frames }: RunConfig): number | undefined =>
  sendsOriginals(input) && memory !== 'none' && !agent ? frames : undefined

export function judgeOf({ judgings }: Run): string | null {
  const judging = judgings.at(-1)
  return judging ? modelLabel(judging.judge) : null
}
