import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { launchRequest } from '#shared/nouns/run'
import { freeName } from '../basics/free-name'
import { installedPath } from '../installation/installation'
import { addDatasets } from '../library/add-datasets'
import type { AddOptions } from '../library/index-dataset'
import { listRuns } from '../records/run-store'
import type { Workspace } from '../storage/workspace'
import { planLaunch } from './plan'
import type { Runner } from './runner'

export interface Demo {
  datasetIds: number[]
  /** The baseline with full and with recent memory, on the first dataset. */
  runIds: number[]
}

const MEMORIES = ['full', 'recent'] as const

/** Adds the synthetic downloads as any others, and has the baseline answer. Doing it again changes nothing. */
export async function setUpDemo(
  workspace: Workspace,
  runner: Runner,
  options: AddOptions = {},
): Promise<Demo> {
  const { datasets } = await addDatasets(
    workspace,
    { path: installedPath('resources', 'demo'), name: 'demo' },
    options,
  )
  for (const { name, source } of datasets) {
    // A demo of a benchmark that withholds its answers brings a key, so that its runs have misses to look at.
    const answersFile = join(source.root, 'key.json')
    if (!source.answersFile && existsSync(answersFile))
      await addDatasets(workspace, { path: source.root, name, answersFile }, options)
  }
  const [first] = datasets
  const runIds: number[] = []
  for (const memory of MEMORIES) {
    const name = `demo-${memory}`
    const runs = listRuns(workspace)
    // The name alone will not do: resuming a researcher's own run of that name could spend their money.
    const earlier = runs.find(
      (run) =>
        run.name.replace(/-\d+$/, '') === name &&
        run.datasetId === first?.id &&
        run.config.model.provider === 'baseline',
    )
    const launch = launchRequest.parse({
      dataset: first?.name,
      name: freeName(
        name,
        runs.map((run) => run.name),
      ),
      models: [{ provider: 'baseline', name: 'lexical' }],
      memories: [memory],
    })
    const started = earlier
      ? await runner.start(earlier.id, { acceptChanges: true })
      : await runner.launch(planLaunch(workspace, launch))
    await started.finished
    runIds.push(...started.runIds)
  }
  return { datasetIds: datasets.map(({ id }) => id), runIds }
}
