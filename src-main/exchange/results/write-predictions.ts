import { UserError } from '#shared/errors'
import { plural } from '#shared/format'
import { asAsked } from '#shared/nouns/lettering'
import { asScored } from '../../analysis/results/rescored'
import type { Result, RunResults } from '../../analysis/results/results'
import { readBothWays } from '../../analysis/scores/readings'
import type { OutgoingFile, OutgoingRow } from '../../benchmarks/result-files'
import { readShown } from '../../records/prediction-store'
import type { Workspace } from '../../storage/workspace'
import { checkScorable } from '../check-scorable'
import { targetOf } from './plan-import'
import { retrievedIds } from './retrievals'

export interface Predictions {
  files: OutgoingFile[]
  notes: string[]
}

/** A run as the benchmark's own runner would have left it, for the authors' scripts. */
export function writePredictions(workspace: Workspace, results: RunResults): Predictions {
  const { run, index } = results
  checkScorable(run)
  const { resultFiles, about } = index.benchmark
  if (!resultFiles)
    throw new UserError(
      'usage',
      `${about.title} has no prediction format. Export a bundle, or a report as CSV.`,
    )
  const all = results.byId.all
  const rows = all.flatMap((result) => outgoingRow(workspace, results, result) ?? [])
  if (rows.length === 0) throw new UserError('conflict', `The run "${run.name}" has no replies to export.`)

  const { files, notes } = resultFiles.write({
    ...targetOf(index),
    model: run.config.model.name,
    judge: run.judgings.at(-1)?.judge.name,
    options: run.config.options,
    oracleHistory: run.config.oracleHistory,
    rows,
  })
  const lacking = all.length - rows.filter(({ reply }) => typeof reply === 'string').length
  const gap = `${plural(lacking, 'question has', 'questions have')} no reply, or a stale one. Unless a scorer counts them as wrong, it will score too high.`
  // A file's name may come from the dataset, and must not lead out of the folder.
  const named = files.map((file) => ({ ...file, fileName: file.fileName.replace(/[/\\]/g, '-') }))
  return { files: named, notes: lacking ? [gap, ...notes] : notes }
}

function outgoingRow(workspace: Workspace, results: RunResults, result: Result): OutgoingRow | undefined {
  const { id, prediction, isStale } = result
  const { run, index } = results
  const reply = prediction?.reply ?? prediction?.failure
  const question = prediction && !isStale && asAsked(index.get(id).question, prediction.lettering)
  if (!question || reply == null) return undefined
  // The authors' scripts know nothing of a researcher's overrides.
  const readings = readBothWays(results, asScored(result))
  const official = readings?.careful ? readings.official : null
  return {
    question,
    reply,
    answer: official?.answer ?? null,
    score: official?.score ?? null,
    usage: prediction.usage,
    retrieved() {
      const retrieved = readShown(workspace, run.id, id)?.retrieved
      return retrieved && retrievedIds(index.history(question.historyId), retrieved)
    },
  }
}
