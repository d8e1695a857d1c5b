import { UserError } from '#shared/errors'
import { askingConfig } from '#shared/nouns/imported-run'
import type { ModelSpec } from '#shared/nouns/model'
import { isProbe } from '#shared/nouns/probe'
import { DEFAULT_CONCURRENCY, type Pace } from '#shared/nouns/run'
import { pickedBy } from '#shared/query/by-results'
import type { RunResults } from '../analysis/results/results'
import { markedEvidence } from '../annotations/evidence-marks'
import type { Templates } from '../benchmarks/benchmark'
import { Budget, checkPriced } from '../calls/budget'
import { Caller } from '../calls/caller'
import { chargedUsd } from '../calls/ledger'
import { Line } from '../calls/line'
import type { RunControl } from '../calls/run-control'
import type { CallSetting } from '../calls/setting'
import { withTightHeap } from '../installation/tight-heap'
import { assistantsOf } from '../memory/assistants/errands'
import { openAssistants } from '../memory/assistants/live'
import { setPauseReason } from '../records/run-store'
import type { Workspace } from '../storage/workspace'
import { AnsweringStage } from './answering-stage'
import { marksStillStanding } from './frozen-marks'
import { JudgingStage } from './judging-stage'
import { openMemory } from './memories'
import { Stint } from './stint'

export interface ExecutionOptions extends Pace {
  /** `unfinished` also retries what failed; `verdicts` asks the answering model nothing. */
  work?: 'pending' | 'unfinished' | 'verdicts'
  /** Go on although the dataset is no longer what the run began with. */
  acceptChanges?: boolean
  /** A judge to take over the run's scoring, with any reworded templates. */
  rejudge?: { judge: ModelSpec; templates?: Templates }
}

/** Opens the models for one stint of work on a run. The function returned works until the run ends or is stopped. */
export async function openExecution(
  workspace: Workspace,
  before: RunResults,
  control: RunControl,
  options: ExecutionOptions,
): Promise<() => Promise<void>> {
  const { run, index } = before
  const onlyJudges = options.work === 'verdicts'
  if (run.fingerprint !== index.dataset.fingerprint && !options.acceptChanges && !onlyJudges) {
    throw new UserError(
      'conflict',
      `The dataset "${index.dataset.name}" has changed since the run "${run.name}" began, so going on would mix two versions. Start a new run, or accept the changes.`,
    )
  }
  const {
    concurrency = run.config.pace.concurrency ?? DEFAULT_CONCURRENCY,
    judgeConcurrency = run.config.pace.judgeConcurrency ?? concurrency,
    maxCostUsd = run.config.pace.maxCostUsd,
    skipCache = run.config.pace.skipCache ?? false,
  } = options
  const isSecondTry = isProbe(run) || (skipCache && pickedBy(run) !== undefined)
  const setting: CallSetting = {
    workspace,
    runId: run.id,
    repeat: run.config.repeat?.number,
    cache: { reads: !skipCache, writes: !isSecondTry, prefersRunId: run.id },
    control,
    budget: maxCostUsd ? new Budget(maxCostUsd, chargedUsd(workspace, run.id), control) : null,
  }
  const stint = new Stint(workspace, before, control, options.work !== 'pending')
  const judging = await openJudging(stint, setting, judgeConcurrency)
  const answer = onlyJudges ? null : await openAnswering(stint, setting, concurrency, judging)

  return async () => {
    setPauseReason(workspace, run.id, null)
    for (const { question } of index.entries) {
      const reply = before.byId.get(question.id)?.prediction?.reply
      if (typeof reply === 'string') judging?.add(question, reply)
    }
    await answer?.()
    await judging?.finished()
    stint.end()
  }
}

async function openJudging(stint: Stint, setting: CallSetting, concurrency: number) {
  const judging = stint.before.run.judgings.at(-1)
  if (!judging) return undefined
  if (setting.budget) checkPriced([judging.judge])
  return new JudgingStage(
    stint,
    judging,
    await Caller.open(new Line(setting, 'judge', judging.judge, concurrency)),
  )
}

async function openAnswering(
  stint: Stint,
  setting: CallSetting,
  concurrency: number,
  judging: JudgingStage | undefined,
) {
  const { run, index } = stint.before
  const config = { ...askingConfig(run) }
  if (run.fingerprint !== index.dataset.fingerprint)
    config.markedEvidence = marksStillStanding(
      config.markedEvidence,
      markedEvidence(setting.workspace, index),
    )
  if (setting.budget) checkPriced([config.model, ...assistantsOf(config).values()])
  const caller = await Caller.open(new Line(setting, 'answer', config.model, concurrency))
  const assistants = await openAssistants(setting, config, concurrency)
  const memory = openMemory({ index, config, media: setting.workspace.media, assistants, setting })
  const stage = new AnsweringStage(stint, config, memory, caller, (question, reply) =>
    judging?.add(question, reply),
  )
  return async () => {
    await withTightHeap(() => stage.work())
    await memory.close?.()
    assistants.close()
  }
}
