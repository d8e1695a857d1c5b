import PQueue from 'p-queue'
import type { Question } from '#shared/nouns/question'
import type { Judging } from '#shared/nouns/run'
import type { Decision } from '../analysis/results/decision'
import type { Caller } from '../calls/caller'
import { isJudged, judgeReply } from '../calls/judge'
import type { IndexedQuestion } from '../library/index-schema'
import { saveVerdict } from '../records/prediction-store'
import type { Stint } from './stint'

/** Has a run's latest judge score the replies that it has not yet spoken on. */
export class JudgingStage {
  private readonly queue: PQueue

  constructor(
    private readonly stint: Stint,
    private readonly judging: Judging,
    private readonly caller: Caller,
  ) {
    this.queue = new PQueue({ concurrency: caller.line.concurrency })
  }

  /** A question whose gold the overlay corrects is judged under both keys. */
  add({ id }: Question, reply: string): void {
    const { byId, index } = this.stint.before
    const result = byId.get(id)
    if (!result || result.isStale) return
    this.addUnder(index.get(id), result, reply)
    const corrected = result.overlay?.corrected
    if (corrected) this.addUnder(corrected.entry, corrected.decision, reply)
  }

  finished(): Promise<void> {
    return this.queue.onIdle()
  }

  private addUnder({ question, keyHash }: IndexedQuestion, { judgement }: Decision, reply: string): void {
    const { stint, judging, caller } = this
    const { run, index } = stint.before
    const rules = index.benchmark.scoring.judge
    if (!rules || !isJudged(rules, question)) return
    if (judgement && !(judgement.outcome === 'judge-failed' && stint.retriesFailures)) return
    const judge = async () => {
      const verdict = await judgeReply(rules, judging, caller, {
        question,
        reply,
        options: run.config.options,
      })
      const stored = { ...verdict, questionId: question.id, judgingId: judging.id, keyHash }
      stint.save(() => saveVerdict(stint.workspace, run.id, stored))
    }
    void this.queue.add(() => stint.attempt(judge))
  }
}
