import { join } from 'node:path'
import { parse } from 'csv-parse/sync'
import { expect, it } from 'vitest'
import { keysOf } from '#shared/collections'
import { NO_MODEL } from '#shared/nouns/memory'
import { REPORT_FORMATS } from '#shared/nouns/report'
import { PICKED_BY_RESULTS } from '#shared/query/by-results'
import { tempFolder } from '#test/files'
import { importFiles } from '#test/imports'
import { lockerRecord } from '#test/lengths'
import { knowsEveryCode, lockerAsked, quizFile } from '#test/quiz'
import { reportFile, reportModel, tablesOf, tableTitled } from '#test/report'
import { LEXICAL, runToEnd, scriptedModel, workspaceWith } from '#test/workspace'
import { setTag } from '../annotations/tags'
import { BENCHMARKS } from '../benchmarks/registry'
import { APP_VERSION } from '../installation/installation'
import { addDatasets } from '../library/add-datasets'
import { amendGold } from '../review/amend-gold'
import { reviewQuestions } from '../review/review-questions'
import { tableOfRuns } from './table-of-runs'
import { writeRunTable } from './write-report'

const demo = (benchmark: string) => join(__dirname, '..', '..', 'resources', 'demo', benchmark)

/** Eight questions, each on a history of its own. The model misses q1 and q2, and costs $0.0012 a call. */
async function quizRun({ failsOn = -1, ...launch } = {}) {
  const opened = await workspaceWith(quizFile(8, { perHistory: 1 }))
  const { model } = await scriptedModel((request) => {
    const locker = lockerAsked(request)
    if (locker === failsOn) return { status: 400 }
    return locker === 1 || locker === 2 ? '1' : knowsEveryCode(request)
  })
  const models = [{ ...model, price: { input: 10, output: 20 } }]
  await runToEnd(opened.workspace, { dataset: opened.dataset, name: 'r', models, ...launch })
  return { ...opened, models }
}

it('carries what reproduces it in every format', async () => {
  const wording = 'Answer from memory alone'
  const { workspace, index } = await quizRun({
    limit: 7,
    memories: ['recent'],
    topK: 4,
    templates: { system: wording },
  })
  reviewQuestions(workspace, 'r', ['q1'], { kind: 'verdict', verdict: 'correct' })
  amendGold(workspace, index, ['q2'], { gold: null, reason: 'two lockers share it' })
  const choices = { where: 'type:common' }

  const [provenance] = (await reportModel(workspace, ['r'], choices)).provenance
  expect(provenance).toMatchObject({
    selection: 'the first 7',
    denominators: { dataset: 8, run: 7, report: 5, scored: 5, outcomes: { correct: 4, wrong: 1 } },
    overrides: [{ id: 'q1', from: 'wrong', to: 'correct' }],
    overlay: [{ questionId: 'q2', gold: null }],
  })
  expect(provenance.prompts.filter((prompt) => prompt.wording === 'researcher')).toEqual([
    { name: 'system', wording: 'researcher', text: wording },
  ])
  for (const format of keysOf(REPORT_FORMATS)) {
    const { content } = await reportFile(workspace, ['r'], { format, ...choices })
    for (const fact of [
      index.dataset.fingerprint,
      provenance.questionsDigest,
      'the first 7',
      'compatible/scripted',
      wording,
      'two lockers share it',
      APP_VERSION,
      '--name r --limit 7 --memory recent --top-k 4',
      `memscope report r --where type:common --out report.${format}`,
    ])
      expect(content, format).toContain(fact)
  }
})

it('gives the subset of an imported run in its command', async () => {
  const target = await workspaceWith(quizFile(4))
  importFiles(target, { 'a.csv': 'id,answer\nq0,7000\n' }, { name: 'r', where: 'type:rare' })
  expect((await reportModel(target.workspace, ['r'])).provenance).toMatchObject([
    {
      selection: 'those that match type:rare',
      commands: { run: expect.stringMatching(/--where type:rare$/) },
    },
  ])
})

it('warns that a filter on results gives no score of the model', async () => {
  const { workspace } = await quizRun({})
  const warnings = async (where: string) => (await reportModel(workspace, ['r'], { where })).warnings
  expect(await warnings('run.outcome:correct')).toContain(PICKED_BY_RESULTS)
  expect(await warnings('type:common')).not.toContain(PICKED_BY_RESULTS)
})

it('marks an incomplete run in every table, and ranks it in none', async () => {
  const { workspace, dataset } = await quizRun({ failsOn: 5 })
  await runToEnd(workspace, { dataset, name: 'whole', models: [LEXICAL] })
  reviewQuestions(workspace, 'r', ['q1'], { kind: 'tag', tag: 'guess', isOn: true })
  setTag(workspace, 1, ['q0', 'q1', 'q5'], 'odd', true)
  const report = await reportModel(workspace, ['r', 'whole'])

  const withFigures = tablesOf(report).filter(({ columns }) => columns.some(({ isText }) => !isText))
  expect(withFigures).toHaveLength(9)
  for (const { title, columns, rows, notes } of withFigures) {
    expect(JSON.stringify([columns, rows]), title).toContain('r◊')
    expect(JSON.stringify([columns, rows]), title).not.toContain('whole◊')
    expect(notes.join(), title).toContain('r, 1 of 8 without a reply or a verdict')
  }
  expect(tableTitled(report, 'Scores').rows[0].slice(4, 8)).toEqual([
    'correct, incomplete',
    '5 / 8◊',
    '–',
    '8',
  ])
  expect(tableTitled(report, 'tagged questions').rows[0].slice(0, 2)).toEqual(['odd', '1 of 2, 1 unscored'])
  expect(tableTitled(report, 'both runs scored').notes[0]).toBe(
    'Both runs scored 7 questions. Left out: 1 failed in A.',
  )
})

it('keeps overrides and the overlay out of the official line, and gives the scores without them', async () => {
  const { workspace, dataset, index, models } = await quizRun()
  const { model: judge } = await scriptedModel(
    ({ prompt }) => `{"score": ${/700[12]/.test(prompt) ? 0 : 1}}`,
    'judge',
  )
  await runToEnd(workspace, { dataset, name: 'judged', models, judge })
  reviewQuestions(workspace, 'judged', ['q1'], { kind: 'verdict', verdict: 'correct' })
  amendGold(workspace, index, ['q2'], { gold: null, reason: 'unclear' })
  const report = await reportModel(workspace, ['judged'])

  expect(tableTitled(report, ': Accuracy').rows.map((row) => row.slice(0, 2))).toEqual([
    ['judged', '75.0'],
    ['judged‡§ (careful)', '87.5'],
  ])
  expect(tableTitled(report, 'without and with').rows.map((row) => row.slice(3))).toEqual([
    ['75.0% (n = 8)‡', '87.5% (n = 8)‡'],
    ['87.5% (n = 8)‡', '100.0% (n = 7)‡'],
    ['75.0% (n = 8)', '85.7% (n = 7)'],
  ])
  expect(report.rows()[0].slice(1, 3)).toMatchObject([
    { id: 'q1', outcome: 'correct', scorerOutcome: 'wrong', override: 'overridden', official: { score: 0 } },
    { id: 'q2', outcome: 'wrong', overlayOutcome: 'excluded' },
  ])
})

it('gives a row for each question of each run, with the provenance in the first', async () => {
  const { workspace, dataset } = await quizRun()
  await runToEnd(workspace, { dataset, name: 'b', models: [LEXICAL] })
  const { content } = await reportFile(workspace, ['r', 'b'], { format: 'csv', where: 'id:q0,q1' })
  const rows = parse(content, { bom: true, columns: true })
  expect(
    rows.map((row) => [
      row.run,
      row.id,
      row['facets.type'],
      row.pairing,
      row.provenance && JSON.parse(row.provenance).run,
    ]),
  ).toEqual([
    ['r', 'q0', 'rare', 'both', 'r'],
    ['r', 'q1', 'common', 'only-b', ''],
    ['b', 'q0', 'rare', 'both', 'b'],
    ['b', 'q1', 'common', 'only-b', ''],
  ])
  await expect(reportFile(workspace, ['r'], { format: 'tex', sections: ['cases'] })).rejects.toThrow(
    'LaTeX has no section "cases"',
  )
})

it('tabulates runs across benchmarks, and never prices cached replies as free', async () => {
  const { workspace, dataset, models } = await quizRun()
  await runToEnd(workspace, { dataset, name: 'cached', models, limit: 4, input: 'text' })
  await addDatasets(workspace, { path: demo('cue-mem'), name: 'cue' })
  const { summary } = await runToEnd(workspace, { dataset: 'cue', name: 'c', models: [LEXICAL] })
  expect((await reportModel(workspace, ['c'])).scope).toMatch(/^Synthetic data in the layout of CUE-Mem/)
  expect((await reportModel(workspace, ['r'])).scope).not.toContain('Synthetic')
  const runs = ['r', 'cached', 'c']
  const report = await tableOfRuns(workspace, { runs, format: 'tex' })

  const scores = tableTitled(report, 'Scores')
  expect(
    scores.rows.map(([name, , , , metric, score, , n, , cost]) => [name, metric, score, n, cost]),
  ).toEqual([
    ['r', 'accuracy', '75.0%‡', '8', '$0.0096'],
    ['cached¶', 'accuracy', '50.0%‡', '4', '$0.0048'],
    ['c', 'overall', summary.headline.text, '22', '$0.00'],
  ])
  expect(scores.notes.join()).toContain('not known to be alike in: questions, input.')
  const lines = (await writeRunTable(workspace, { runs, format: 'jsonl' })).content.trim().split('\n')
  // Of eight draws at 0.75, three or fewer hit with probability 0.027, and all eight with 0.10.
  expect(JSON.parse(lines[0])).toMatchObject({ score: 0.75, high: 1, n: 8 })
  expect([0.375, 0.5]).toContain(JSON.parse(lines[0]).low)

  const paper = tableTitled(report, 'CUE-Mem')
  const at = paper.columns.findIndex(({ group, label }) => group === 'Long Pattern' && label === 'Implicit')
  expect(paper.rows[0][at]).toBe(summary.metrics['pattern/implicit']?.toFixed(1))
  const { content } = await writeRunTable(workspace, { runs, format: 'tex' })
  expect(content).toContain('\\cmidrule(lr){2-4} \\cmidrule(lr){5-7}')
  const floats = content.match(/\\begin\{table.*?\\end\{table/gs)
  expect(floats.filter((float) => float.includes('Synthetic data (cue)'))).toEqual(
    floats.filter((float) => /caption\{(Scores|CUE-Mem)/.test(float)),
  )
  expect(report.provenance.map(({ isSynthetic }) => isSynthetic)).toEqual([false, false, true])
})

it("names only metrics that exist in each paper's layout", () => {
  const question = (n: string) => ({ facets: { type: 'nback', n }, gold: { answer: 'No' } })
  // Some figures exist only for the values that a run holds.
  const marks = ['1', '2', '3', '4'].map((n) => ({ question: question(n), answer: 'No', score: 1 }))
  const declared = BENCHMARKS.filter(({ scoring }) => scoring.paperTables)
  expect(declared).toHaveLength(BENCHMARKS.length - 1)
  for (const { id, scoring } of declared) {
    const known = [...scoring.tabulate(marks, () => undefined), ...(scoring.textMetrics?.([]) ?? [])].map(
      ({ name }) => name,
    )
    for (const { columns, measures = [''] } of scoring.paperTables) {
      for (const { metrics } of columns) {
        expect(metrics, id).toHaveLength(measures.length)
        expect(known, id).toEqual(expect.arrayContaining(metrics))
      }
    }
  }
})

it('reports a run that only retrieves as complete, by its recall and without outcomes', async () => {
  const { workspace, index } = await quizRun({ models: [NO_MODEL], memories: ['bm25'] })
  amendGold(workspace, index, ['q2'], { gold: { answer: '1' }, reason: 'unclear' })
  const report = await reportModel(workspace, ['r'])
  expect(tablesOf(report).map(({ title }) => title)).toEqual(['Scores', 'Retrieval of the evidence'])
  expect(tableTitled(report, 'Scores').rows[0].slice(0, 6).join('|')).toBe(
    'r|custom-quiz|no model|bm25|recall at 10, retrieval only|100.0%',
  )
  expect(report).toMatchObject({ warnings: [], cases: null, provenance: [{ prompts: [] }] })
  expect(report.rows()[0][2]).toMatchObject({
    reply: null,
    recall: 1,
    overlayOutcome: null,
    isRunComplete: true,
  })
})

it('names the history lengths of a pair in its tables, and marks intervals from few histories', async () => {
  const { workspace } = await workspaceWith(
    tempFolder({
      'dataset_32k.json': [0, 1, 2].map((locker) => lockerRecord(locker, 1)),
      'dataset_128k.json': [0, 1, 2, 3].map((locker) => lockerRecord(locker, 4)),
    }),
  )
  const { model } = await scriptedModel((request) => (lockerAsked(request) ? knowsEveryCode(request) : '1'))
  await runToEnd(workspace, { dataset: 'memlens-32k', name: 'short', models: [model] })
  await runToEnd(workspace, { dataset: 'memlens-128k', name: 'long', models: [model] })
  const report = await reportModel(workspace, ['short', 'long'])
  expect(tableTitled(report, 'MemLens').notes.join()).toContain('long is on memlens-128k')
  expect(report.provenance[1].denominators).toMatchObject({ run: 4, report: 3 })
  const { rows, notes } = tableTitled(report, 'Scores')
  expect([rows[1][0], rows[1][6]]).toEqual(['long¶', '0.0% to 100.0%†'])
  expect(notes.join()).toContain('† Few histories')
})
