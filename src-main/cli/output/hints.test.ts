import { expect, it } from 'vitest'
import { importFiles } from '#test/imports'
import { quizFile } from '#test/quiz'
import { resultsOf, scriptedModel, workspaceWith } from '#test/workspace'
import { Runner } from '../../runs/runner'
import { hintsToGoOn } from './hints'

it('tells how to finish an imported run, which cannot be resumed', async () => {
  const target = await workspaceWith(quizFile(3))
  const { workspace } = target
  const { run } = importFiles(target, { 'mine.csv': 'id,answer\nq0,7000\nq1,7' })
  let verdict = 'no verdict'
  const { model: judge } = await scriptedModel(() => verdict)
  async function hintsAfterJudging() {
    const work = {
      work: 'verdicts',
      rejudge: { judge, templates: {} },
      concurrency: 1,
      judgeConcurrency: 1,
      skipCache: true,
    }
    await (await new Runner(workspace).start(run.id, work)).finished
    return hintsToGoOn(workspace, [resultsOf(workspace, run.id).summary])
  }

  expect(await hintsAfterJudging()).toEqual([expect.stringContaining(`memscope judge ${run.name}`)])
  verdict = '{"score": 1}'
  expect(await hintsAfterJudging()).toEqual([expect.stringContaining('import it again')])
})
