import { setImmediate as nextTick } from 'node:timers/promises'
import PQueue from 'p-queue'
import type { History } from '#shared/nouns/history'
import type { Question } from '#shared/nouns/question'
import type { RunConfig } from '#shared/nouns/run'
import type { Caller } from '../calls/caller'
import { textLength } from '../calls/tokens'
import { memoryPurposes } from '../memory/assistants/errands'
import type { Exchange, Memory } from '../memory/memory'
import { modelTraits } from '../models/traits'
import { askQuestion, type Prepared, prepareQuestion, saveReceived } from './answer'
import { failureAfter, oracleReply } from './drafter'
import { byHistory, threadsOf } from './select-questions'
import type { Stint } from './stint'

/** Of the requests that wait, built, for a place. A longer one takes a model far longer to read than us to build. */
const MOST_CHARACTERS_AHEAD = 500_000

/** A memory takes a history in as time passes. */
const byCutoff = ([a]: Question[], [b]: Question[]) =>
  (a?.cutoffMs ?? Infinity) - (b?.cutoffMs ?? Infinity) || 0

const areSimultaneous = ([first, ...rest]: Question[], others: Question[]) =>
  !!first && [...rest, ...others].every(({ cutoffMs }) => cutoffMs === first.cutoffMs)

/**
 * Asks a run's open questions. A dialogue, or a question on its own, holds one of the places from its first call
 * to its last reply, retries included. Its first request is built while it waits for one.
 */
export class AnsweringStage {
  private readonly places: PQueue
  /** A memory's own calls must keep to the run's concurrency, and not be paid for a question that a pause leaves unasked. */
  private readonly mostAhead: number
  private ahead = 0
  /** How many requests each history is still needed for. */
  private readonly unbuilt = new Map<string, number>()

  constructor(
    private readonly stint: Stint,
    private readonly config: RunConfig,
    private readonly memory: Memory,
    private readonly caller: Caller,
    private readonly onReply: (question: Question, reply: string) => void,
  ) {
    const { concurrency } = caller.line
    this.places = new PQueue({ concurrency })
    this.mostAhead = memoryPurposes(config).length ? 0 : concurrency
  }

  async work(): Promise<void> {
    const threads = threadsOf(this.stint.before.index.entries.map(({ question }) => question))
    const open = threads.filter((thread) => thread.some((question) => this.isOpen(question)))
    // Questions that share a history follow each other, so that a provider's prefix cache is still warm.
    for (const [historyId, sharing] of byHistory(open)) await this.enqueueHistory(historyId, sharing)
    await this.places.onIdle()
  }

  private isOpen({ id }: Question): boolean {
    const result = this.stint.before.byId.get(id)
    return !!result && (!result.prediction || (result.outcome === 'failed' && this.stint.retriesFailures))
  }

  private async enqueueHistory(historyId: string, threads: Question[][]): Promise<void> {
    const { stint, config, places } = this
    const waitsForCache = config.memory === 'full' && modelTraits(config.model).needsWarmPrefix
    this.unbuilt.set(historyId, threads.flat().filter((question) => this.isOpen(question)).length)
    let warmed: Promise<void> | undefined
    let previous: Question[] = []
    for (const thread of threads.toSorted(byCutoff)) {
      if (this.memory.holdsOneMoment && !areSimultaneous(previous, thread)) await places.onIdle()
      previous = thread
      await places.onSizeLessThan(this.ahead || 1)
      if (stint.control.paused.aborted) return
      const mustWait = places.pending >= places.concurrency
      const early = this.ahead && mustWait ? await this.prepareEarly(thread) : undefined
      const after = warmed
      const done = places.add(() =>
        stint.attempt(async () => {
          await after
          await this.workThrough(thread, early)
        }),
      )
      if (waitsForCache) warmed ??= done
    }
  }

  private async prepareEarly([first]: Question[]): Promise<Prepared | undefined> {
    let prepared: Prepared | undefined
    if (first && this.isOpen(first))
      await this.stint.attempt(async () => {
        prepared = await this.prepare(first, [])
      })
    return prepared
  }

  private async workThrough(thread: Question[], early: Prepared | undefined): Promise<void> {
    const earlier: Exchange[] = []
    let failed: Question | undefined
    for (const question of thread) {
      const reply = this.isOpen(question)
        ? await this.ask(
            question,
            (question === thread[0] && early) || (await this.prepare(question, [...earlier], failed)),
          )
        : (this.stint.before.byId.get(question.id)?.prediction?.reply ?? null)
      const remembered = this.config.oracleHistory ? oracleReply(question) : reply
      if (remembered === null) failed ??= question
      else earlier.push({ question, reply: remembered })
    }
  }

  private async prepare(question: Question, earlier: Exchange[], failed?: Question): Promise<Prepared> {
    const { stint, config, memory } = this
    const { index } = stint.before
    // A baseline or a cache answers without waiting, and must not keep the interface from being served.
    await nextTick()
    stint.control.paused.throwIfAborted()
    const history = this.takeHistory(question)
    if (failed) return { failure: failureAfter(failed) }
    const { media } = stint.workspace
    const prepared = await prepareQuestion({ index, media, config, memory, history, question, earlier })
    if ('request' in prepared) {
      const room = Math.floor(MOST_CHARACTERS_AHEAD / textLength(prepared.request.messages))
      this.ahead = Math.min(this.mostAhead, room)
    }
    return prepared
  }

  /** The index lets go of it with its last question, or memory would fill with those that are done with. */
  private takeHistory({ historyId }: Question): History {
    const { index } = this.stint.before
    const history = index.history(historyId)
    const left = (this.unbuilt.get(historyId) ?? 0) - 1
    if (left > 0) this.unbuilt.set(historyId, left)
    else {
      this.unbuilt.delete(historyId)
      index.release(historyId)
    }
    return history
  }

  private async ask(question: Question, prepared: Prepared): Promise<string | null> {
    const { workspace, before } = this.stint
    const received = await askQuestion(this.caller, question.id, prepared)
    this.stint.save(() => saveReceived(workspace, before.run.id, before.index.get(question.id), received))
    if ('failure' in received) return null
    this.onReply(question, received.text)
    return received.text
  }
}
