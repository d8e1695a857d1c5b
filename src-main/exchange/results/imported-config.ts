import { parse } from 'node:path'
import { type ImportedConfig, type ImportRequest, UNKNOWN } from '#shared/nouns/imported-run'
import { type ModelSpec, modelSpec } from '#shared/nouns/model'
import type { ResultSet } from '../../benchmarks/result-files'
import type { DatasetIndex } from '../../library/dataset-index'
import { redact } from '../../secrets/redact'

export const importedModel = (name: string | undefined): ModelSpec => ({
  provider: 'imported',
  name: redact(name?.trim() || UNKNOWN),
})

const settingsIn = ({ settings = {} }: ResultSet): Record<string, string> =>
  Object.fromEntries(
    Object.entries(settings).flatMap(([name, value]) =>
      value == null ? [] : [[name, redact(String(value))]],
    ),
  )

export function configOf(
  set: ResultSet,
  { benchmark }: DatasetIndex,
  { model, where }: ImportRequest,
  imported: Omit<ImportedConfig['imported'], 'settings'>,
): ImportedConfig {
  return {
    imported: { ...imported, settings: settingsIn(set) },
    model: {
      ...importedModel(model ?? set.model),
      temperature: modelSpec.shape.temperature.safeParse(set.temperature).data,
      maxOutputTokens: modelSpec.shape.maxOutputTokens.safeParse(set.maxOutputTokens).data,
    },
    memory: set.memory ?? UNKNOWN,
    input: UNKNOWN,
    whenUnfit: 'fail',
    oracleHistory: set.oracleHistory ?? false,
    options: set.options ?? {},
    // The replies came from other prompts. These are for a judge that is appointed later.
    templates: benchmark.protocol.templates,
    editedTemplates: [],
    selection: { where },
    pace: {},
  }
}

export function nameOf({ model, memory }: ImportedConfig, [path = '']: string[]): string {
  const system =
    model.name === UNKNOWN ? parse(path).name : (model.name.split(/[/\\]/).findLast(Boolean) ?? model.name)
  return memory === UNKNOWN ? system : `${system}-${memory}`
}
