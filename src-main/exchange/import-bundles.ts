import { basename } from 'node:path'
import { freeName } from '#main/basics/free-name'
import { sum, unique } from '#shared/collections'
import { UserError } from '#shared/errors'
import { listSome, plural } from '#shared/format'
import { isImported } from '#shared/nouns/imported-run'
import { describeModel } from '#shared/nouns/memory'
import type { Run } from '#shared/nouns/run'
import { loadResults } from '../analysis/results/results'
import type { DatasetIndex } from '../library/dataset-index'
import { assistantsOf } from '../memory/assistants/errands'
import { runIdentity, trialOf } from '../records/experiment'
import { isSameAsking } from '../records/rekey'
import { lockRun } from '../records/run-lock'
import { createRun, listRuns } from '../records/run-store'
import { assignRoles } from '../runs/select-questions'
import type { Workspace } from '../storage/workspace'
import { mergeBundle } from './merge-bundle'
import { type Bundle, readBundles } from './read-bundles'

export interface Imported {
  runId: number
  added: number
  /** Predictions that the run had already; the first is kept. */
  duplicates: number
  /** Questions that no bundle has brought yet. */
  gaps: string[]
  notes: string[]
}

export interface BundlePreview {
  name: string
  model: string
  files: string[]
  questions: number
  predictions: number
}

/** Brings in a run, or merges the shards of one. A run of the same name and settings is merged into. */
export function importBundles(
  workspace: Workspace,
  index: DatasetIndex,
  path: string,
  name?: string,
): Imported {
  const { bundles, unreadable } = readOneRun(index, path)
  const [first] = bundles
  const wanted = name ?? withoutShard(first.header.name)
  // An earlier import took a numbered name if a shard, or some other run, held the one it wanted.
  const namesakes = listRuns(workspace).filter(
    (run) => run.name === wanted || (!name && run.name.replace(/-\d+$/, '') === wanted),
  )
  const target = namesakes.find((run) => isSameRun(workspace, index, run, first))
  if (name && namesakes.length && !target) {
    throw new UserError(
      'conflict',
      `The run "${name}" has other settings or questions than ${first.file}, or is a shard. Choose another name.`,
    )
  }

  const unlock = target && lockRun(workspace, target)
  try {
    const { runId, merged } = workspace.write(() => {
      const id = target?.id ?? createMergedRun(workspace, index, wanted, first)
      return { runId: id, merged: bundles.map((bundle) => mergeBundle(workspace, id, bundle)) }
    })
    const added = sum(merged.map((counts) => counts.added))
    const duplicates = sum(merged.map((counts) => counts.duplicates))
    const gaps = loadResults(workspace, runId).rows.flatMap(({ id, prediction }) => (prediction ? [] : [id]))
    const contested = merged.flatMap((counts) => counts.contested)
    return {
      runId,
      added,
      duplicates,
      gaps,
      notes: [...unreadable, ...notesOn(bundles, duplicates, gaps, contested)],
    }
  } finally {
    unlock?.()
  }
}

export function previewBundles(index: DatasetIndex, path: string): BundlePreview {
  const { bundles } = readOneRun(index, path)
  const [{ header }] = bundles
  return {
    name: withoutShard(header.name),
    model: describeModel(header.config),
    files: bundles.map(({ file }) => basename(file)),
    questions: header.questionIds.length,
    predictions: sum(bundles.map(({ entries }) => entries.filter(({ prediction }) => prediction).length)),
  }
}

function readOneRun(index: DatasetIndex, path: string): ReturnType<typeof readBundles> {
  const { bundles, unreadable } = readBundles(path)
  const [first] = bundles
  for (const bundle of bundles) {
    checkDataset(index, bundle)
    if (runIdentity(bundle.header) !== runIdentity(first.header)) {
      throw new UserError(
        'conflict',
        `${first.file} and ${bundle.file} differ in their settings or questions, so they are not one run. Import them one at a time.`,
      )
    }
  }
  return { bundles, unreadable }
}

const withoutShard = (name: string) => name.replace(/-shard\d+(?=(-r\d+)?$)/, '')

const isSameRun = (workspace: Workspace, index: DatasetIndex, run: Run, { header }: Bundle): boolean =>
  run.datasetId === index.dataset.id && runIdentity(trialOf(workspace, run)) === runIdentity(header)

function checkDataset(index: DatasetIndex, { file, header, entries }: Bundle): void {
  const stranger =
    header.questionIds.find((id) => !index.find(id)) ??
    entries.find(
      ({ prediction }) => prediction && !isSameAsking(prediction, index.find(prediction.questionId)),
    )?.prediction?.questionId
  if (header.benchmark === index.benchmark.id && stranger === undefined) return
  const why =
    stranger === undefined
      ? `it is for ${header.benchmark}`
      : `its question ${stranger} is missing or different here`
  throw new UserError(
    'conflict',
    `${file} was not made on "${index.dataset.name}": ${why}. Choose the dataset whose fingerprint is ${header.fingerprint}.`,
  )
}

function createMergedRun(
  workspace: Workspace,
  { dataset, entries }: DatasetIndex,
  wanted: string,
  { header }: Bundle,
): number {
  const { selection, repeat } = header.config
  const config = {
    ...header.config,
    selection: { ...selection, shard: undefined },
    repeat: repeat && { ...repeat, series: withoutShard(repeat.series) },
  }
  const all = entries.map(({ question }) => question)
  const ids = new Set(header.questionIds)
  const roles = assignRoles(
    all,
    all.filter(({ id }) => ids.has(id)),
    {},
    !config.oracleHistory,
  )
  const name = freeName(
    wanted,
    listRuns(workspace).map((run) => run.name),
  )
  return createRun(
    workspace,
    { name, config, datasetId: dataset.id, fingerprint: dataset.fingerprint, appVersion: header.appVersion },
    roles,
  )
}

function notesOn(bundles: Bundle[], duplicates: number, gaps: string[], contested: string[]): string[] {
  const shards = bundles.flatMap(({ header }) => header.config.selection.shard ?? [])
  const brought = shards.length
    ? ` This import held shard ${shards.map(({ index }) => index).join(', ')} of ${shards[0]?.count}.`
    : ''
  const [first] = bundles
  const models = first ? [first.header.config.model, ...assistantsOf(first.header.config).values()] : []
  const address = unique(models.flatMap(({ baseUrl }) => baseUrl ?? [])).join(' and ')
  return [
    duplicates &&
      `${plural(duplicates, 'prediction was', 'predictions were')} there already; the first is kept.`,
    contested.length &&
      `The bundle overrides ${listSome(contested)} differently; the verdicts given here are kept.`,
    gaps.length &&
      !bundles.some(({ header }) => isImported(header.config)) &&
      `${plural(gaps.length, 'question has', 'questions have')} no prediction yet, such as ${gaps[0]}.${brought} Import the rest${address ? `, or resume the run, which calls ${address}` : ', or resume the run'}.`,
  ].filter((note) => typeof note === 'string')
}
