import { writeFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { jsonLines, quizFile, quizRecords } from '#test/quiz'
import { LEXICAL, resultsOf, runToEnd, scriptedModel, workspaceWith } from '#test/workspace'
import { FIGURES } from '../analysis/figures/figures'
import { sortedRows, sorting } from '../analysis/views/sort'
import { subsetOfView } from '../analysis/views/subset-of-view'
import { selectView } from '../analysis/views/view'
import { addDatasets } from '../library/add-datasets'
import { openIndex } from '../library/dataset-index'
import { readEvidenceMarks, saveEvidenceMarks } from './evidence-marks'
import { saveSubset } from './subsets'
import { setTag } from './tags'

const ids = (entries: { question: { id: string } }[]) => entries.map(({ question }) => question.id).join(' ')

it('keeps tags and subsets through a re-index, and lets a saved query follow the tags', async () => {
  const path = quizFile(5)
  const { workspace, index, dataset } = await workspaceWith(path)
  const view = (where: string) => selectView(workspace, { dataset, where })
  setTag(workspace, 1, ['q1'], 'bad gold', true)
  saveSubset(workspace, index, subsetOfView(view('tag:"bad gold"'), 'doubtful'))
  expect(setTag(workspace, 1, ['q1', 'q3'], 'bad gold', true)).toEqual(['q3'])
  expect(() => saveSubset(workspace, index, { name: 'Doubtful', query: '' })).toThrow('already a subset')

  writeFileSync(path, jsonLines(quizRecords(8)))
  await addDatasets(workspace, { path })
  expect(ids(view('subset:doubtful').entries)).toBe('q1 q3')
})

it("counts, sorts and freezes by any run's outcome, whatever the run is called", async () => {
  const { workspace, dataset } = await workspaceWith(quizFile(4))
  await runToEnd(workspace, { dataset, name: '2 rounds', models: [LEXICAL], memories: ['recent'], topK: 2 })
  const view = selectView(workspace, { dataset, where: '_2-rounds.outcome:correct', listsOtherRuns: true })
  expect(subsetOfView(view, 'easy')).toEqual({ name: 'easy', questionIds: ['q2', 'q3'] })
  expect(view.filter.facetCounts().at(-1)).toMatchObject({
    facet: '_2-rounds.outcome',
    values: [{ value: 'correct', count: 2 }, { count: 2 }],
  })

  const attached = selectView(workspace, { dataset, runs: [1] })
  expect([...sortedRows(attached, sorting.parse({ by: 'outcome' }))]).toEqual([2, 3, 0, 1])
  expect([...sortedRows(attached, sorting.parse({ by: 'cause', isDescending: true }))]).toEqual([0, 1, 2, 3])
  expect(ids(selectView(workspace, { dataset, where: 'sessions-back:1-2' }).entries)).toBe('q1 q2')
})

it("explains a miss by the researcher's marks, until the history changes", async () => {
  const unpublished = { fields: () => ({ evidence: undefined }) }
  const path = quizFile(3, unpublished)
  const { workspace, index, dataset } = await workspaceWith(path)
  await runToEnd(workspace, {
    dataset,
    models: [(await scriptedModel(() => '1')).model],
    memories: ['recent'],
    topK: 1,
  })
  const matching = (where: string) => ids(selectView(workspace, { dataset, where }).entries)
  expect(matching('marked-evidence>=0 OR marked-sessions-back:0 OR marked-evidence-at:spread')).toBe('')
  for (const session of [0, 2])
    saveEvidenceMarks(workspace, index, `q${session}`, [{ kind: 'turn', session, turn: 0 }])
  expect(resultsOf(workspace, 1).rows.map(({ cause }) => cause)).toEqual([
    'evidence-not-shown',
    'unknown',
    'evidence-shown',
  ])
  expect(['marked-sessions-back:1-2', 'marked-evidence-at:60-80%', 'distance>=0'].map(matching)).toEqual([
    'q0',
    'q2',
    '',
  ])
  const drawn = FIGURES.evidence(selectView(workspace, { dataset, runs: [1] })).filter(({ chart }) => chart)
  expect(drawn).toMatchObject(
    ['marked-evidence-distance', 'marked-evidence-position'].map((name) => ({
      name,
      caption: expect.stringMatching(/no random sample.*Left out: 1 question without a mark/),
    })),
  )
  expect(() => saveEvidenceMarks(workspace, index, 'q1', [{ kind: 'turn', session: 9, turn: 0 }])).toThrow(
    'outside the history',
  )

  writeFileSync(path, jsonLines(quizRecords(4, unpublished)))
  await addDatasets(workspace, { path })
  expect(readEvidenceMarks(workspace, openIndex(workspace, 1)).get('q0').isStale).toBe(true)
})
