import { Argument, Option } from '@commander-js/extra-typings'
import { UserError } from '#shared/errors'
import { formatBytes, plural } from '#shared/format'
import { describeReindexed } from '#shared/nouns/dataset'
import { REMOVED_RUNS_KEPT_DAYS } from '#shared/nouns/run'
import { CLEARABLE, clearStorage, storageOf, tidyUp } from '../../care/housekeeping'
import { lossesOf, removeDataset } from '../../care/remove-dataset'
import { listRemovedRuns, removeRun, restoreRun } from '../../care/remove-run'
import { newName, renameDataset, renameRun } from '../../care/rename'
import { getDataset } from '../../library/datasets'
import { type Relocation, reindexDataset, relocation } from '../../library/reindex'
import type { Workspace } from '../../storage/workspace'
import { type Output, respond } from '../command'
import { publicDataset } from '../output/datasets'
import { columns } from '../output/layout'
import type { Program } from '../program'
import { withImportProgress } from '../progress'

const datasetOrRun = () => new Argument('<what>').choices(['dataset', 'run'] as const)

export function addCareCommands(program: Program): void {
  program
    .command('rename')
    .description('rename a dataset or a run')
    .addArgument(datasetOrRun())
    .argument('<name>')
    .argument('<new-name>')
    .action((what, old, typed, _, command) =>
      respond(command, (workspace) => {
        const name = newName.parse(typed)
        if (what === 'dataset') renameDataset(workspace, old, name)
        else renameRun(workspace, old, name)
        return { json: { name }, text: () => `The ${what} ${old} is now ${name}.` }
      }),
    )

  program
    .command('remove')
    .description('remove a run, or a dataset with its runs; the download is never touched')
    .addArgument(datasetOrRun())
    .argument('<name>')
    .option('--yes', 'remove a dataset although runs or annotations go with it')
    .action((what, name, { yes }, command) =>
      respond(command, (workspace) => {
        if (what === 'dataset') return confirmedRemoval(workspace, name, yes)
        removeRun(workspace, name)
        return {
          json: { removed: name },
          text: () =>
            `Removed ${name}. For ${REMOVED_RUNS_KEPT_DAYS} days, "memscope restore" brings it back.`,
        }
      }),
    )

  program
    .command('restore')
    .description('bring back a removed run')
    .argument('<run>')
    .action((run, _, command) =>
      respond(command, (workspace) => {
        const name = restoreRun(workspace, run)
        return { json: { name }, text: () => `Restored ${run}${name === run ? '' : ` as ${name}`}.` }
      }),
    )

  program
    .command('reindex')
    .description("read a dataset's files again, keeping its runs")
    .argument('<dataset>')
    .action((dataset, _, command) => respond(command, (workspace) => reindex(workspace, dataset, {})))

  program
    .command('relocate')
    .description("say where a dataset's files have moved to, keeping its runs")
    .argument('<dataset>')
    .argument('[path]', "the download's folder")
    .option('--media-dir <dir>', 'where the media is')
    .option('--no-media-dir', 'the media is in the download')
    .option('--answers <file>', 'where the answers file is')
    .action((dataset, path, { mediaDir, answers }, command) =>
      respond(command, (workspace) => {
        if (!path && mediaDir === undefined && !answers)
          throw new UserError('usage', 'Give the new folder, --media-dir or --answers.')
        const to = { path, mediaDir: mediaDir === false ? null : mediaDir, answersFile: answers }
        return reindex(workspace, dataset, relocation.parse(to))
      }),
    )

  program
    .command('storage')
    .description('show what the workspace holds besides your work, or clear part of it')
    .addOption(new Option('--clear <what>', 'cached replies and vectors were paid for').choices(CLEARABLE))
    .action(({ clear }, command) =>
      respond(command, async (workspace) => {
        tidyUp(workspace)
        if (clear) await clearStorage(workspace, clear)
        const { indexes, media, replies, vectors } = await storageOf(workspace)
        const removedRuns = listRemovedRuns(workspace).map(({ id: _id, ...run }) => run)
        const lines = [
          ['indexes', plural(indexes.count, 'file'), formatBytes(indexes.bytes)],
          ['media', plural(media.count, 'file'), formatBytes(media.bytes)],
          [
            'replies',
            plural(replies.count, 'reply', 'replies'),
            formatBytes(replies.bytes),
            'paid for: once cleared, asking again costs again',
          ],
          ['vectors', plural(vectors.count, 'file'), formatBytes(vectors.bytes), 'paid for, likewise'],
          [
            'removed-runs',
            plural(removedRuns.length, 'run'),
            '',
            removedRuns.map(({ name }) => name).join(', '),
          ],
        ]
        return {
          json: { folder: workspace.dir, indexes, media, replies, vectors, removedRuns },
          text: () => `${workspace.dir}\n${columns(lines)}`,
        }
      }),
    )
}

function confirmedRemoval(workspace: Workspace, name: string, isConfirmed = false): Output {
  const { source } = getDataset(workspace, name)
  const losses = lossesOf(workspace, name)
  const listed = losses.map((loss) => `\n  ${loss}`).join('')
  if (losses.length && !isConfirmed)
    throw new UserError('usage', `Removing ${name} deletes for good:${listed}\nAdd --yes to go ahead.`)
  removeDataset(workspace, name)
  return {
    json: { removed: name, losses },
    text: () =>
      `Removed ${name}${listed ? `, with:${listed}` : '.'}\nThe download in ${source.root} was not touched.`,
  }
}

async function reindex(workspace: Workspace, name: string, to: Relocation): Promise<Output> {
  const reindexed = await withImportProgress((options) => reindexDataset(workspace, name, to, options))
  return {
    json: { ...publicDataset(reindexed.dataset), hasChanged: reindexed.hasChanged },
    text: () => describeReindexed(reindexed),
    warnings: reindexed.warnings,
  }
}
