import { expect, test } from 'vitest'
import { tempFolder } from '#test/files'
import { importFiles } from '#test/imports'
import { jsonLines } from '#test/quiz'
import { workspaceWith } from '#test/workspace'
import metrics from '../../../test/conformance/egomemreason-metrics.json'
import remap from '../../../test/conformance/egomemreason-remap.json'

const OPTIONS = Object.fromEntries([...'ABCDEF'].map((letter) => [letter, `Thing ${letter.charCodeAt(0)}`]))

const record = (at: number, fields: object = {}) => ({
  example_id: at + 1,
  p_id: `A1_JAKE_DAY1_12_00_00_q${at + 1}`,
  identity: 'A1_JAKE',
  query_time: 'DAY1, 12:00:00',
  query_type: 'Event Ordering',
  question: `Synthetic question ${at}?`,
  options: OPTIONS,
  ...fields,
})

const ego = (records: object[]) =>
  workspaceWith(tempFolder({ 'annotations_public.jsonl': jsonLines(records) }))

test('shards make one run, in which unanswered rows stay in the denominator', async () => {
  const [{ rows, all_rows }] = metrics.accuracy
  const records = rows.map(({ gold, query_type }, at) => record(at, { correct_answer: gold, query_type }))
  const results = rows.map(({ pred }, at) => ({ ...records[at], pred: pred ?? '', raw_response: pred ?? '' }))
  Object.assign(results[2], { error: 'Timed out' })
  const shards = metrics.shards[0].jobs.map((positions, job_id) => [
    `run_job${job_id}of3.json`,
    { model: 'm', num_jobs: 3, job_id, results: positions.map((at) => results[at]) },
  ])
  const target = await ego(records)

  const { summary, reports } = importFiles(target, Object.fromEntries(shards))
  expect(reports).toHaveLength(1)
  expect(summary.counts).toMatchObject({ correct: 4, wrong: 1, unparsed: 1, failed: 1 })
  expect(summary.metrics.Overall).toBeCloseTo(all_rows.overall.accuracy * 100, 2)

  const { report } = importFiles(target, Object.fromEntries([shards[0], shards[2]]))
  expect(report.missing).toEqual(['2', '5'])
  expect(report.caveats).toContain('Of 3 jobs, these have no file: 1.')
})

test("each runner's rows find their question", async () => {
  const target = await ego([0, 1].map((at) => record(at, { correct_answer: 'B' })))
  const { question, p_id } = record(1)
  const listed = Object.entries(OPTIONS).map(([id, text]) => ({ id, text }))
  for (const row of [
    {
      sample_id: 1,
      video_id: 'A1_JAKE',
      question,
      options: listed,
      answer: 'B',
      pred: 'B',
      raw_output: 'Answer: B',
    },
    { sample_id: p_id, pred: 'B' },
    { example_id: 2, pred: 'B', synthesizer_raw: '{"considered": "A"}' },
    { example_id: 2, predicted_answer: 'B', raw_output: 'The answer is A, says the tool' },
    { example_id: 2, choices: OPTIONS, response: 'B', correct_answer: 'B', evaluate: true },
  ])
    expect(importFiles(target, { 'results.json': [row] }).outcomes).toEqual(['pending', 'correct'])
})

test('without a key nothing is wrong, whatever the runner says', async () => {
  const row = { ...record(0), correct_answer: '', pred: 'A', is_correct: false }
  const { outcomes, report } = importFiles(await ego([record(0)]), { 'run.json': { results: [row] } })
  expect([outcomes, report.verdicts.count]).toEqual([['no-key'], 0])
})

test("a letter of another release follows its option's text, or is refused", async () => {
  const target = await ego(remap.cases.map((each, at) => record(at, { options: each.new })))
  for (const [at, { old, letter, expected }] of remap.cases.entries()) {
    const files = { 'run.json': [record(at, { options: old, pred: letter })] }
    const answer = () => importFiles(target, files).rows[at].prediction.answer?.value
    // Two options of one text leave the gold's old letter unknown too, so the row cannot be scored.
    if (expected.error === 'option_texts_differ' || old.A === old.B) expect(answer).toThrow(/options are not/)
    else expect(answer()).toBe(expected.letter)
  }
})
