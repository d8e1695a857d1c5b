import { writeFileSync } from 'node:fs'
import { reindexDataset } from '#main/library/reindex'
import { reviewQuestions } from '#main/review/review-questions'
import { Runner } from '#main/runs/runner'
import { codeOf, jsonLines, lockerAsked, quizFile, quizRecords } from './quiz'
import { isolateSettings } from './remote-model'
import { resultsOf, runToEnd, scriptedModel, workspaceWith } from './workspace'

export const WRONG_CODE = '1234'

/** A run of ten lockers that is right on the first six. Its judge, if it has one, compares the reply with the gold. */
export async function quizToReview({ isJudged = false } = {}) {
  isolateSettings()
  const file = quizFile(10)
  const { workspace, index, dataset } = await workspaceWith(file)
  const replyTo = (locker: number) => (locker < 6 ? codeOf(locker) : WRONG_CODE)
  const answering = await scriptedModel((asked) => replyTo(lockerAsked(asked)))
  const judging = await scriptedModel((asked) => {
    const isGoldToo = asked.prompt.split(replyTo(lockerAsked(asked))).length > 2
    return JSON.stringify({ score: Number(isGoldToo) })
  }, 'judge')
  const request = { dataset, models: [answering.model], judge: isJudged ? judging.model : undefined }
  const { run } = await runToEnd(workspace, { ...request, name: 'run' })
  return {
    workspace,
    index,
    file,
    request,
    judge: judging.server,
    judgeModel: judging.model,
    results: (where?: string) => resultsOf(workspace, 'run', where),
    review: (ids: string[], action) => reviewQuestions(workspace, 'run', ids, action),
    rule: (ids: string[], verdict, isUnderOverlay = false) =>
      reviewQuestions(workspace, 'run', ids, { kind: 'verdict', verdict, isUnderOverlay }),
    judgeAgain: async (options = {}) =>
      (await new Runner(workspace).start(run.id, { work: 'verdicts', ...options })).finished,
    /** A new release of the dataset, with other fields on some questions. */
    release(fields: (locker: number) => object) {
      writeFileSync(file, jsonLines(quizRecords(10, { fields })))
      return reindexDataset(workspace, dataset)
    },
  }
}
