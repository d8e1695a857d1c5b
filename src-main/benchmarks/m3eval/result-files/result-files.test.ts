import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { tempFolder } from '#test/files'
import { demoDataset, importFiles } from '#test/imports'
import { jsonLines } from '#test/quiz'
import { workspaceWith } from '#test/workspace'
import { writeBundle } from '../../../exchange/write-bundle'

async function m3eval(task: string) {
  const target = await demoDataset('m3eval')
  const questions = target.index.entries.map(({ question }) => question)
  return { ...target, questions: questions.filter(({ facets }) => facets.type === task) }
}

const sample = ({ text, options, gold }, doc_id: number) => ({
  doc_id,
  target: gold.answer,
  input: [text, ...options.map((option) => `${option.letter}. ${option.text}`)].join('\n'),
  filtered_resps: [`The final answer is ${gold.answer}`],
  m3eval_interleaved_events_accuracy: true,
})

test('a log of lmms-eval is joined by doc_id, checked by its options, and leaves its key behind', async () => {
  const target = await m3eval('interleaved')
  const samples = target.questions.map(sample)
  samples[1].filtered_resps = ['__VIDEO_INPUT_SKIPPED__ unreadable']
  const files = (rows: object[]) => ({
    'org__m/20260101_120000_samples_m3eval_interleaved.jsonl': jsonLines(rows),
    'org__m/20260101_120000_results.json': {
      results: {},
      config: { model: 'vllm', model_args: 'api_key=hunter2,model=org/m,max_frame_num=96' },
    },
  })
  const imported = importFiles(target, files(samples.toReversed()))
  const { summary, rows, report } = imported
  expect(summary.counts).toMatchObject({ correct: samples.length - 1, failed: 1, pending: 0 })
  expect(rows[1].prediction.failure.kind).toBe('media')
  expect(report).toMatchObject({
    model: 'imported/org/m',
    settings: { frames: '96' },
    verdicts: { decide: false },
  })
  expect(writeBundle(target.workspace, imported).content).not.toContain('hunter2')

  const shifted = samples.map((row) => ({ ...row, doc_id: (row.doc_id + 3) % samples.length }))
  expect(() => importFiles(target, files(shifted))).toThrow(/not made on/)
})

test('doc_id counts a row that was skipped, or a question would get the reply to its twin', async () => {
  const file = 'questions/non_nback/memory_interference.json'
  const [proactive, retroactive] = JSON.parse(readFileSync(`resources/demo/m3eval/${file}`, 'utf8'))
  const target = await workspaceWith(tempFolder({ [file]: [{ ...proactive, video: '' }, retroactive] }))
  const { rows } = importFiles(target, {
    'samples_m3eval_memory_interference.jsonl': jsonLines(
      ['To the first', 'To the second'].map((reply, doc_id) => ({ doc_id, filtered_resps: [reply] })),
    ),
  })
  expect(rows.map(({ prediction }) => prediction.reply)).toEqual(['To the second'])
})

test("a November run's doc_id counts its staged questions", async () => {
  const target = await m3eval('interleaved')
  const staged = target.questions.slice(-2)
  const verified = staged.map(({ id, gold }) => ({
    sample_id: id.replace('/', ':'),
    target: gold.answer,
    prediction: gold.answer,
  }))
  const summary = {
    'run_profile.json': {},
    'verified_metrics.json': { total_questions: 2, samples: verified },
  }
  const logs = {
    'main/qa_root/interleaved/interleaved_qa.json': verified.map(({ sample_id }) => ({
      _reproduction_id: sample_id,
    })),
    'main/eval/m/20261201_000000_samples_v4_runtime_interleaved.jsonl': jsonLines(staged.map(sample)),
  }
  for (const files of [{ ...summary, ...logs }, summary]) {
    const { rows, reports } = importFiles(target, files)
    expect(reports).toMatchObject([{ duplicate: [] }])
    expect(rows.filter(({ outcome }) => outcome === 'correct').map(({ id }) => id)).toEqual(
      staged.map(({ id }) => id),
    )
  }
})

test('N-back rows are found by their sequence, and each takes its own line of a batched reply', async () => {
  const target = await m3eval('nback')
  const rows = target.questions.map(({ id, facets, promptFields, gold }, at) => ({
    domain: facets.domain,
    variation_id: Number(id.split('/')[3]),
    clip_count: Number(facets.k),
    n_value: Number(facets.n),
    target_label: promptFields.label,
    batch_model_response: at ? 'N-1: yes\nN-2: no' : 'Error',
    model_response: at ? 'N-1: yes\nN-2: no' : 'Error',
    parsed_answer: gold.answer.toLowerCase(),
    ground_truth: Number(gold.answer === 'Yes'),
  }))
  const { summary } = importFiles(target, { 'final/action/results.json': rows })
  expect(summary).toMatchObject({ total: rows.length, counts: { correct: rows.length - 1, failed: 1 } })
})
