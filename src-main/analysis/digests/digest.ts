import { setImmediate } from 'node:timers/promises'
import { UserError } from '#shared/errors'
import type { Run } from '#shared/nouns/run'
import { type Tally, tally } from '#shared/tally'
import { withTightHeap } from '../../installation/tight-heap'
import { type DatasetIndex, openIndex } from '../../library/dataset-index'
import type { Workspace } from '../../storage/workspace'
import { awaitsWork, listReadableRuns, loadResults, type RunResults } from '../results/results'
import { usageOf } from '../scores/cost'
import { DigestStore } from './digest-store'
import { type Entry, entryOf } from './entry'
import { type OutcomesByRow, outcomesByRow } from './outcomes-by-row'

/** What lists, the board and the counts of outcomes need of a run, so that none of them has to read its results. */
export interface Digest {
  /** On all of its questions. */
  entry: Entry
  outcomes: OutcomesByRow
  /** With the lead-in turns, which the standing leaves out but which may still need work. */
  asked: Tally['counts']
  hasWorkLeft: boolean
  spentUsd: number | null
  hasDatasetChanged: boolean
}

const digests = new DigestStore<Digest>('digest')

/** Pass the `index` whose rows the outcomes are to be set against. */
export function digestOf(
  workspace: Workspace,
  run: Run,
  index = openIndex(workspace, run.datasetId),
): Digest {
  const found = digests.find(workspace, { run, index })
  if (found) return found
  const digested = workspace.keep('digested runs', '', () => new Set<number>())
  // A run that needs a second digest is changing, and with its results held only the changes are read.
  const results = loadResults(workspace, run.id, digested.has(run.id) ? 'always' : 'never')
  digested.add(run.id)
  refuseOtherRows(index, results.index)
  return digests.save(workspace, results, digestFrom(workspace, results))
}

export function digestFrom(workspace: Workspace, results: RunResults): Digest {
  const { run, index } = results
  const asked = results.byId.all
  return {
    entry: entryOf(workspace, results, results.rows),
    outcomes: outcomesByRow(results),
    asked: tally(asked.map(({ scorerOutcome }) => scorerOutcome)).counts,
    hasWorkLeft: asked.some((result) => awaitsWork(results, result)),
    spentUsd: usageOf(workspace, run).costUsd,
    hasDatasetChanged: run.fingerprint !== index.dataset.fingerprint,
  }
}

function refuseOtherRows({ dataset }: DatasetIndex, now: DatasetIndex): void {
  if (dataset.indexFile !== now.dataset.indexFile)
    throw new UserError('conflict', `"${dataset.name}" was re-indexed while its runs were read. Try again.`)
}

/** Reads the runs that have no digest, with a pause after each, so that other requests need not wait for them all. */
export async function digestInTurns(workspace: Workspace): Promise<void> {
  // Once each, since a run that is going on may have changed again after every pause.
  const done = new Set<number>()
  const isDue = (run: Run) =>
    !done.has(run.id) && !digests.find(workspace, { run, index: openIndex(workspace, run.datasetId) })
  // Looked up anew each time, since a run may be removed during a pause.
  const next = () => listReadableRuns(workspace).find(isDue)
  for (let run = next(); run; run = next()) {
    await withTightHeap(() => digestOf(workspace, run))
    done.add(run.id)
    await setImmediate()
  }
}
