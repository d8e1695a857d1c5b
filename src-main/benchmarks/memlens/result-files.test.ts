import { expect, test } from 'vitest'
import { tempFolder } from '#test/files'
import { importFiles } from '#test/imports'
import { jsonLines } from '#test/quiz'
import { resultsOf, scriptedModel, workspaceWith } from '#test/workspace'
import upstream from '../../../test/conformance/memlens-run-files.json'
import { writeBundle } from '../../exchange/write-bundle'
import { Runner } from '../../runs/runner'

const { prediction_file_name: name, prediction_file: predictions, judge_details: details } = upstream
const memlens = (length = '32k') =>
  workspaceWith(tempFolder({ [`dataset_${length}.json`]: upstream.dataset }))

test("upstream's run keeps its judge's verdicts, and its failed calls are not forgotten", async () => {
  const target = await memlens()
  const files = {
    [name]: predictions,
    [`${name}.cache`]: jsonLines(upstream.cache_lines),
    [`${name}.metrics`]: predictions.metrics,
    'judge/judge_details.json': details,
    'judge/judge_metrics.json': upstream.judge_metrics,
    'judge/judge_metrics.json.jsonl': jsonLines(upstream.judge_resume_lines),
  }
  const imported = importFiles(target, files)
  const { reports, summary, rows } = imported
  const dropped = upstream.script.filter(({ model_output }) => model_output === null)
  expect(reports).toMatchObject([{ missing: dropped.map(({ question_id }) => question_id), failed: 1 }])
  expect(summary).toMatchObject({ total: upstream.dataset.length, isComplete: false })
  expect(summary.counts.correct).toBe(upstream.judge_metrics.overall.yes)
  // The reply that a content filter stopped is no wrong answer.
  expect(summary.metrics.accuracy).toBe(
    upstream.judge_metrics.overall.yes / (upstream.judge_metrics.overall.total - 1),
  )
  expect(rows[0].verdict).toMatchObject({ scorer: 'file', outcome: 'correct' })
  expect(summary.settings).toMatchObject({ Model: 'imported/stub-model', Memory: 'full', Temperature: '0' })
  expect(writeBundle(target.workspace, imported).content).not.toContain(predictions.args.api_key)

  const cached = importFiles(target, { [`${name}.cache`]: jsonLines(upstream.cache_lines) })
  expect(cached.rows.map(({ prediction }) => prediction?.reply)).toEqual(
    rows.map(({ prediction }) => prediction?.reply),
  )
})

test("another model's judge details are not taken for these answers", async () => {
  const others = details.map((row) => ({ ...row, original_len: row.original_len + 1 }))
  const { report, summary } = importFiles(await memlens(), {
    [name]: predictions,
    'judge_details.json': others,
  })
  expect(report.verdicts.count).toBe(0)
  expect(summary.metrics.accuracy).toBeNull()
  expect(summary.warnings.join()).toContain('are of other answers')
})

test('a run on another length is refused', async () => {
  const target = await memlens('128k')
  expect(() => importFiles(target, { 'renamed.json': predictions })).toThrow(/made on the 32k histories/)
  expect(() => importFiles(target, { [name]: predictions.data })).toThrow(/made on the 32k histories/)
  expect(importFiles(target, { 'a.json': predictions.data }).report.caveats.join()).toContain(
    'cannot be checked',
  )
})

test("a judge of ours takes over, and is compared with the file's", async () => {
  const target = await memlens()
  const { run } = importFiles(target, { [name]: predictions, 'judge_details.json': details })
  const { model: judge } = await scriptedModel(() => '{"answer_score": 0}')
  const { finished } = await new Runner(target.workspace).start(run.id, {
    work: 'verdicts',
    rejudge: { judge },
  })
  await finished
  const { summary } = resultsOf(target.workspace, run.id)
  expect(summary.metrics.accuracy).toBe(0)
  expect(summary.judges).toMatchObject([{ earlier: 'imported/unknown', paired: 11, agreement: 6 / 11 }])
})
