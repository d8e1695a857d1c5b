import { groupBy, sum } from '#shared/collections'
import { describeModel } from '#shared/nouns/memory'
import type { ModelSpec } from '#shared/nouns/model'
import type { Amendment } from '#shared/nouns/overlay'
import type { Question } from '#shared/nouns/question'
import type { RunConfig } from '#shared/nouns/run'
import { amendmentState, readOverlay } from '../annotations/overlay-store'
import { isJudged } from '../calls/judge'
import type { Purpose } from '../calls/ledger'
import { countTokens } from '../calls/tokens'
import { withTightHeap } from '../installation/tight-heap'
import type { DatasetIndex } from '../library/dataset-index'
import { MediaError } from '../media/sources'
import type { ExpectedCall } from '../memory/assistants/dry'
import type { Misfit } from '../memory/presenter'
import type { Message } from '../models/model'
import { costUsd } from '../models/traits'
import type { Workspace } from '../storage/workspace'
import { type Forecast, forecast, foreseenReply, UNKNOWN_REPLY } from './forecast'
import type { Plan, PlannedRun } from './plan'

export interface Estimate {
  name: string
  model: string
  memory: RunConfig['memory']
  input: RunConfig['input']
  /** Scored questions. */
  total: number
  leadIns: number
  /** Replies that are stored already and cost nothing. */
  cached: number
  /** Questions that would fail without a call. */
  failing: number
  /** Of the calls still to be made, those of the judge and the memory included. */
  inputTokens: number
  /** The memory's own. Where there are any, the prompts that build on their replies are only guessed at. */
  memoryCalls: { purpose: Purpose; calls: number; inputTokens: number }[]
  /** From no output at all to every reply at its limit, without prefix discounts. Null without a price, or with an agent. */
  costUsd: { least: number; most: number } | null
  /** What will not fit, with one question to show for each kind. */
  misfits: (Misfit & { questions: number; questionId: string })[]
  /** Questions in which some media would be left out for want of a caption. */
  uncaptioned: number
}

/** Builds every request of a run, and sends none. */
export async function estimateRun(
  workspace: Workspace,
  plan: Plan,
  run: PlannedRun,
  signal?: AbortSignal,
  onQuestion?: () => void,
): Promise<Estimate> {
  const { config, judging } = run
  const overlay = readOverlay(workspace, plan.index.dataset.id)
  const calls: ExpectedCall[] = []
  const misfits: (Misfit & { questionId: string })[] = []
  const counts = { cached: 0, failing: 0, uncaptioned: 0 }
  const price = async (purpose: Purpose, model: ModelSpec, messages: Message[]) => {
    calls.push({
      purpose,
      model,
      inputTokens: await countTokens(messages, model, workspace.media, 'sampled'),
    })
  }

  async function tally(step: Forecast): Promise<void> {
    const { question, built, reply } = step
    signal?.throwIfAborted()
    onQuestion?.()
    calls.push(...step.memoryCalls)
    misfits.push(...built.misfits.map((misfit) => ({ ...misfit, questionId: question.id })))
    if ('failure' in built) {
      counts.failing++
      return
    }
    if (config.input === 'captions' && built.shown.dropped.some(({ reason }) => reason === 'modality'))
      counts.uncaptioned++
    try {
      if (reply === undefined) await price('answer', config.model, built.request.messages)
      else counts.cached++
    } catch (error) {
      if (!(error instanceof MediaError)) throw error
      counts.failing++
      misfits.push({ kind: 'missing-media', message: error.message, questionId: question.id })
      return
    }
    for (const keyed of keysToJudge(plan.index, overlay, question)) {
      const toJudge = judgeRequest(workspace, plan, run, { ...step, question: keyed })
      if (judging && toJudge) await price('judge', judging.judge, toJudge)
    }
  }

  await withTightHeap(async () => {
    for await (const step of forecast(workspace, plan, config, new Set(plan.questions))) await tally(step)
  })

  const roles = [...plan.roles.values()]
  const ofMemory = calls.filter(({ purpose }) => purpose !== 'answer' && purpose !== 'judge')
  return {
    name: run.name,
    model: describeModel(config),
    memory: config.memory,
    input: config.input,
    total: roles.filter((role) => role === 'scored').length,
    leadIns: roles.filter((role) => role === 'lead-in').length,
    ...counts,
    inputTokens: tokensOf(calls),
    memoryCalls: [...groupBy(ofMemory, ({ purpose }) => purpose)].map(([purpose, same]) => ({
      purpose,
      calls: same.length,
      inputTokens: tokensOf(same),
    })),
    costUsd: config.agent ? null : costOf(calls),
    misfits: [...groupBy(misfits, ({ kind }) => kind).values()].flatMap((same) =>
      same
        .slice(0, 1)
        .map((first) => ({ ...first, questions: new Set(same.map(({ questionId }) => questionId)).size })),
    ),
  }
}

const tokensOf = (calls: ExpectedCall[]) => sum(calls.map(({ inputTokens }) => inputTokens))

function costOf(calls: ExpectedCall[]): Estimate['costUsd'] {
  const total = (isAtLimit: boolean) => {
    const costs = calls.map(({ model, inputTokens }) =>
      costUsd(model, { inputTokens, outputTokens: isAtLimit ? (model.maxOutputTokens ?? 0) : 0 }),
    )
    return costs.every((cost) => cost !== null) ? sum(costs) : null
  }
  const [least, most] = [total(false), total(true)]
  return least === null || most === null ? null : { least, most }
}

/** A question whose gold the overlay corrects is judged under both keys. */
function keysToJudge(index: DatasetIndex, overlay: Map<string, Amendment>, question: Question): Question[] {
  const amendment = overlay.get(question.id)
  const gold = amendment && amendmentState(index, amendment) !== 'stale' && amendment.gold
  return gold ? [question, { ...question, gold }] : [question]
}

/** Null where the judge will not be called. */
function judgeRequest(
  workspace: Workspace,
  { index }: Plan,
  { config, judging }: PlannedRun,
  { question, reply }: Forecast,
): Message[] | null {
  const rules = index.benchmark.scoring.judge
  if (!judging || !rules || !isJudged(rules, question)) return null
  const answered = { question, reply: reply ?? UNKNOWN_REPLY, options: config.options }
  const prepared = rules.prepare(answered, judging.templates)
  if ('score' in prepared) return null
  const isCached =
    reply !== undefined &&
    foreseenReply(workspace, config, judging.judge, question, prepared.messages) !== undefined
  return isCached ? null : prepared.messages
}

/** Of every run in them, one after another. */
export async function estimatePlans(
  workspace: Workspace,
  plans: Plan[],
  signal?: AbortSignal,
): Promise<Estimate[]> {
  const estimates = []
  for (const plan of plans) {
    for (const run of plan.runs) estimates.push(await estimateRun(workspace, plan, run, signal))
  }
  return estimates
}
