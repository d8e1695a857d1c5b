import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '#test/files'
import { demoDataset, importFiles } from '#test/imports'
import { jsonLines } from '#test/quiz'
import { workspaceWith } from '#test/workspace'
import { writePredictions } from './write-predictions'

const gallery = (name: string) => ({
  character_profile: { name },
  multi_session_dialogues: [
    { session_id: 'D1', dialogues: [{ round: 'D1:1', user: 'Hello', assistant: 'Hi' }] },
  ],
  'human-annotated QAs': ['red', 'a kite', 'two'].map((answer) => ({
    point: 'FR',
    question: `And ${name}?`,
    answer,
  })),
})

const haystack = ['red', 'a kite', 'two', 'May'].map((answer, at) => ({
  question_id: `e${at}`,
  question_type: 'multi-session',
  question: `Synthetic question ${at}?`,
  answer,
  haystack_sessions: [[{ role: 'user', content: answer }]],
}))

const egoKey = join(__dirname, '../../../resources/demo/egomemreason/key.json')

test.each([
  ['MemLens predictions', () => demoDataset('memlens')],
  ['CUE-Mem results', () => demoDataset('cue-mem')],
  ['M³Eval logs', () => demoDataset('m3eval')],
  ['EgoMemReason results', () => demoDataset('egomemreason', { answersFile: egoKey })],
  ['VideoMemBench results', () => demoDataset('videomembench')],
  ['LongMemEval hypotheses', () => workspaceWith(tempFolder({ 'longmemeval_s.json': haystack }))],
  [
    'Mem-Gallery results',
    () => workspaceWith(tempFolder({ 'dialog/A.json': gallery('Ada'), 'dialog/B.json': gallery('Bo') })),
  ],
])('%s come back as they were exported', async (format, open) => {
  const target = await open()
  const rows = target.index.entries.map(({ question: { id, gold } }, at) => ({
    id,
    reply: at % 3 ? gold.answer : '不知道,\n"maybe" B',
    judge_score: at % 2,
  }))
  const first = importFiles(target, { 'mine.jsonl': jsonLines(rows) })
  const { files } = writePredictions(target.workspace, first)
  const again = importFiles(
    target,
    Object.fromEntries(files.map(({ fileName, content }) => [fileName, content])),
  )

  expect(again.reports).toMatchObject([
    { format, matched: rows.length, missing: [], unknown: [], different: [] },
  ])
  expect(again.rows.map(({ prediction }) => prediction.reply)).toEqual(rows.map(({ reply }) => reply))
  const { headline } = target.index.benchmark.scoring
  // Mem-Gallery's files hold no verdicts, and its headline needs none.
  const figures = ({ summary }) => (headline === 'F1' ? summary.metrics.F1 : summary.metrics)
  expect(figures(again)).toEqual(figures(first))
  expect(again.summary.counts.correct).toBeGreaterThan(0)
})
