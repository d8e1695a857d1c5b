import { UserError } from '#shared/errors'
import { modelSpec } from '#shared/nouns/model'
import { warningsOf } from '#shared/run-warnings'
import { getRun } from '../../records/run-store'
import { setUpDemo } from '../../runs/demo'
import { type Plan, planLaunch } from '../../runs/plan'
import { previewRequest } from '../../runs/preview'
import { Runner, type Started } from '../../runs/runner'
import type { Workspace } from '../../storage/workspace'
import { type Output, oneOrMany, respond } from '../command'
import {
  judgeFrom,
  launchFrom,
  paceFrom,
  templatesFrom,
  withJudgeOptions,
  withLaunchOptions,
  withPaceOptions,
} from '../options/launch'
import { warnOfDrift } from '../output/drift'
import { describeEstimate } from '../output/estimate'
import { hintsToGoOn } from '../output/hints'
import { paragraphs } from '../output/layout'
import { describeSummary } from '../output/summary'
import type { Program } from '../program'
import { estimateWithProgress, withImportProgress, workOn } from '../progress'
import { summarised } from '../summarised'
import { warn } from '../terminal'

export function addRunCommands(program: Program): void {
  withLaunchOptions(
    program.command('run').description("put a dataset's questions to a model").argument('<dataset>'),
  )
    .option('--dry-run', 'estimate tokens and cost, and send nothing')
    .option('--show <question>', 'print the request for one question, and send nothing')
    .action((dataset, flags, command) =>
      respond(command, async (workspace) => {
        const plan = planLaunch(workspace, launchFrom(dataset, flags))
        for (const notice of plan.notices) warn(notice)
        await warnOfDrift(workspace, plan.index.dataset.id)
        if (flags.dryRun || flags.show) return dryRun(workspace, plan, flags.show)
        return follow(workspace, (runner) => runner.launch(plan))
      }),
    )

  withPaceOptions(
    program
      .command('resume')
      .description('ask what a run has not yet asked, and retry what failed')
      .argument('<run>'),
  )
    .option('--accept-changes', 'go on although the dataset has changed since the run began')
    .action((run, flags, command) =>
      respond(command, async (workspace) => {
        const { id, datasetId } = getRun(workspace, run)
        await warnOfDrift(workspace, datasetId)
        return follow(workspace, (runner) =>
          runner.start(id, { ...paceFrom(flags), work: 'unfinished', acceptChanges: flags.acceptChanges }),
        )
      }),
    )

  withPaceOptions(
    withJudgeOptions(
      program
        .command('judge')
        .description("have a judge score a run's replies; earlier verdicts are kept")
        .argument('<run>'),
    ),
  ).action((run, flags, command) =>
    respond(command, (workspace) => {
      if (!flags.judge) throw new UserError('usage', 'Name the judge with --judge PROVIDER/MODEL.')
      const rejudge = { judge: modelSpec.parse(judgeFrom(flags)), templates: templatesFrom(flags.template) }
      return follow(workspace, (runner) =>
        runner.start(getRun(workspace, run).id, { ...paceFrom(flags), work: 'verdicts', rejudge }),
      )
    }),
  )

  program
    .command('demo')
    .description('add the synthetic demo datasets, and two runs of the offline baseline')
    .action((_, command) =>
      respond(command, async (workspace) => {
        const { runIds } = await withImportProgress((options) =>
          setUpDemo(workspace, new Runner(workspace), options),
        )
        return outcomeOf(workspace, runIds)
      }),
    )
}

async function dryRun(workspace: Workspace, plan: Plan, questionId: string | undefined): Promise<Output> {
  const runs = []
  for (const run of plan.runs) {
    const request =
      questionId === undefined ? undefined : await previewRequest(workspace, plan, run, questionId)
    runs.push({ isDryRun: true, ...(await estimateWithProgress(workspace, plan, run)), request })
  }
  const texts = runs.map(({ request, ...estimate }) =>
    request ? JSON.stringify(request, null, 2) : describeEstimate(estimate),
  )
  return { json: oneOrMany(runs), text: () => paragraphs(...texts) }
}

const follow = async (workspace: Workspace, start: (runner: Runner) => Promise<Started>): Promise<Output> =>
  outcomeOf(workspace, await workOn(workspace, start))

async function outcomeOf(workspace: Workspace, runIds: number[]): Promise<Output> {
  const runs = await Promise.all(runIds.map((id) => summarised(workspace, id)))
  const summaries = runs.map(({ summary }) => summary)
  return {
    json: oneOrMany(summaries),
    text: () => paragraphs(...runs.map((run) => describeSummary(run))),
    warnings: [...warningsOf(summaries), ...hintsToGoOn(workspace, summaries)],
    isFailure: summaries.some(({ isFinished }) => !isFinished),
  }
}
