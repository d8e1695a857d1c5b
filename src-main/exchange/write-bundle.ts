import { plural } from '#shared/format'
import type { RunResults } from '../analysis/results/results'
import { standingOf } from '../analysis/scores/standing'
import { readCalls, readReuses } from '../calls/ledger'
import { type Exported, fileNameOf } from '../files/exported'
import { readExternalScores } from '../records/external-scores'
import { readPredictions, readShown, readVerdicts } from '../records/prediction-store'
import { readReviews } from '../records/review-store'
import { rolesOf } from '../records/run-store'
import type { Workspace } from '../storage/workspace'
import { BUNDLE_FORMAT, BUNDLE_VERSION, type BundleHeader } from './bundle-format'

/** Everything of a run, for another workspace that has the same dataset. */
export const writeBundle = (workspace: Workspace, results: RunResults): Exported =>
  workspace.read(() => bundleOf(workspace, results))

function bundleOf(workspace: Workspace, results: RunResults): Exported {
  const { run, index, rows } = results
  const reviews = [...readReviews(workspace, run.id)].map(([questionId, review]) => ({
    review: { questionId, ...review },
  }))
  const reuses = readReuses(workspace, run.id).map((reuse) => ({ reuse }))
  const shownPlaces = new Map<string, number>()
  const predictions = [...readPredictions(workspace, run.id).values()].map((prediction) => {
    const shown = readShown(workspace, run.id, prediction.questionId)
    const line = shown && JSON.stringify({ shown })
    if (line && !shownPlaces.has(line)) shownPlaces.set(line, shownPlaces.size)
    return { prediction: { ...prediction, shown: line ? shownPlaces.get(line) : null } }
  })
  const verdicts = readVerdicts(workspace, run.id).map(({ judgingId, ...verdict }) => ({
    verdict: {
      ...verdict,
      judging: judgingId === null ? null : run.judgings.findIndex(({ id }) => id === judgingId),
    },
  }))
  const calls = readCalls(workspace, run.id).map((call) => ({ call }))
  const entries = [
    ...shownPlaces.keys(),
    ...[...predictions, ...verdicts, ...calls, ...reuses, ...reviews].map((entry) => JSON.stringify(entry)),
  ]
  const header: BundleHeader = {
    format: BUNDLE_FORMAT,
    // The lowest that can hold it, so that an older release reads whatever it can.
    version: reuses.length ? BUNDLE_VERSION : reviews.length ? 2 : 1,
    appVersion: run.appVersion,
    name: run.name,
    benchmark: index.benchmark.id,
    fingerprint: run.fingerprint,
    config: run.config,
    judgings: run.judgings.map(({ judge, templates }) => ({ judge, templates })),
    questionIds: [...rolesOf(workspace, run.id)].flatMap(([id, role]) => (role === 'lead-in' ? [] : [id])),
    external: readExternalScores(workspace, run.id),
    entries: entries.length,
  }
  const pending = standingOf(results).toDo
  return {
    fileName: fileNameOf(run.name, '.bundle.jsonl'),
    content: `${[JSON.stringify(header), ...entries].join('\n')}\n`,
    notes: [
      pending && `${plural(pending, 'question is', 'questions are')} still pending.`,
      reviews.length && `It holds your review of ${plural(reviews.length, 'prediction')}, notes included.`,
      rows.some(({ overlay }) => overlay) &&
        'The gold overlay belongs to the dataset, and is exported by itself.',
    ].filter((note) => typeof note === 'string'),
  }
}
