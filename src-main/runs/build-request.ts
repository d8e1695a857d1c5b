import { isNoModel } from '#shared/nouns/memory'
import type { Failure } from '#shared/nouns/prediction'
import { type PlacedTurn, turnsOf } from '#shared/nouns/references'
import { MediaError } from '../media/sources'
import { RecallError, type Recalled } from '../memory/memory'
import { MISFIT_REMEDY, type Misfit } from '../memory/presenter'
import { type Asking, type Draft, Drafter, type Scene } from './drafter'
import { overLimit, overTokenLimit } from './limits'

export type Built = (Draft & Pick<Recalled, 'answer'>) | { failure: Failure; misfits: Misfit[] }

/** History and question in, request and `shown` out. Nothing is left out without a record. */
export async function buildRequest(asking: Asking): Promise<Built> {
  try {
    const scene = sceneOf(asking)
    const { later: _, ...recollection } = scene
    const recalled = await asking.memory.recall(recollection)
    if (isNoModel(asking.config.model)) return unsent(recalled)
    return await fitted(new Drafter(asking, { ...scene, ...recalled.captioned }, recalled), asking)
  } catch (error) {
    if (error instanceof RecallError) return { failure: error.failure, misfits: [] }
    if (!(error instanceof MediaError)) throw error
    return {
      failure: { kind: 'media', message: error.message },
      misfits: [{ kind: 'missing-media', message: error.message }],
    }
  }
}

const unsent = ({ retrieved, answer }: Recalled): Built => ({
  answer,
  size: 0,
  request: { messages: [] },
  shown: { retrieved, isSentUnknown: true, sent: [], derived: [], dropped: [] },
  misfits: [],
})

function sceneOf({ history, question, earlier }: Asking): Scene {
  const all = turnsOf(history)
  const isLater = ({ turn }: PlacedTurn) => (turn.startMs ?? -Infinity) > (question.cutoffMs ?? Infinity)
  return {
    history,
    question,
    earlier,
    turns: all.filter((placed) => !isLater(placed)),
    later: all.filter(isLater),
  }
}

async function fitted(drafter: Drafter, asking: Asking): Promise<Built> {
  const { config } = asking
  const wanted = await wantedDraft(drafter, asking)
  const [unsendable] = wanted.misfits
  // Trimming may cost a video some frames, but a question about it is never put without any.
  const hasLostVideo = drafter.sendsVideo && !wanted.shown.frames?.length
  if (hasLostVideo || (unsendable && config.whenUnfit === 'fail')) {
    const remedy = hasLostVideo ? 'Check the videos, or run on captions.' : MISFIT_REMEDY
    return {
      failure: { kind: 'media', message: `${unsendable?.message ?? 'No frame could be taken.'} ${remedy}` },
      misfits: wanted.misfits,
    }
  }

  const excessOf = ({ request }: Draft) => overLimit(request, asking)
  const excess = await excessOf(wanted)
  if (!excess) return wanted
  const misfits = [...wanted.misfits, excess]
  const overflow = (remedy: string): Built => ({
    failure: { kind: 'overflow', message: `${excess.message} ${remedy}` },
    misfits,
  })
  if (config.whenUnfit === 'fail' && wanted.size > drafter.leastSize)
    return overflow('Use a smaller memory, or let the run trim what does not fit.')
  const trimmed = await largestBelow(wanted.size, drafter, excessOf)
  return trimmed ? { ...trimmed, misfits } : overflow('Even the question alone does not fit.')
}

/** For the recent memory a token budget is the very thing asked for, so what lies outside it cannot be at fault. */
async function wantedDraft(drafter: Drafter, asking: Asking): Promise<Draft> {
  const { config } = asking
  const whole = await drafter.draft(drafter.fullSize)
  const hasBudget = config.memory === 'recent' && config.contextTokens !== undefined
  const excessOf = ({ request }: Draft) => overTokenLimit(request, asking)
  if (!hasBudget || !(await excessOf(whole))) return whole
  return (await largestBelow(whole.size, drafter, excessOf)) ?? drafter.draft(drafter.leastSize)
}

async function largestBelow(
  size: number,
  drafter: Drafter,
  excessOf: (draft: Draft) => Promise<Misfit | null>,
): Promise<Draft | undefined> {
  let best: Draft | undefined
  let low = drafter.leastSize
  let high = size - 1
  while (low <= high) {
    const draft = await drafter.draft(Math.floor((low + high) / 2))
    if (await excessOf(draft)) high = draft.size - 1
    else {
      best = draft
      low = draft.size + 1
    }
  }
  return best
}
