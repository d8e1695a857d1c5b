import { describe, expect, it } from 'vitest'
import { datasetFile, quizRecords } from '#test/quiz'
import { LEXICAL, runToEnd, workspaceWith } from '#test/workspace'
import { saveSubset } from '../../annotations/subsets'
import { selectView } from './view'

const idsOf = (view: ReturnType<typeof selectView>) =>
  view.entries.map(({ question }) => question.id).join(' ')

describe('filtering questions', () => {
  const TYPES = ['temporal_reasoning', 'temporal-order', 'temporary', 'TR']
  const explore = async () => {
    const records = quizRecords(8, {
      perHistory: 4,
      fields: (n) => ({ type: TYPES[n % 4], facets: { profile: String(n < 6 ? 10 : 2) } }),
    })
    const { workspace, dataset, index } = await workspaceWith(
      datasetFile([...records, { kind: 'subset', name: 'ends', questions: ['q0', 'q7'] }]),
    )
    saveSubset(workspace, index, { name: 'lost', query: 'former-facet:x' })
    return (where: string) => selectView(workspace, { dataset, where })
  }

  it("matches facets, numbers, words and subsets, in the dataset's order", async () => {
    const view = await explore()
    const expected = {
      'type:tr,temporary': 'q2 q3 q6 q7',
      'type:temporal': 'q0 q1 q4 q5',
      '-type:temporal history:h1': 'q6 q7',
      'distance>2 OR id:q3': 'q0 q3 q4',
      'profile<3': 'q6 q7',
      'profile:1': '',
      '"LOCKER 5" OR subset:ends': 'q0 q5 q7',
      '-(type:TR OR profile:10)': 'q6',
    }
    expect(Object.fromEntries(Object.keys(expected).map((where) => [where, idsOf(view(where))]))).toEqual(
      expected,
    )
  })

  it('refuses an unknown facet, and warns of a value that nothing has', async () => {
    const view = await explore()
    expect(() => view('tpye:TR')).toThrow(/no facet "tpye".*type/)
    expect(() => view('type>2')).toThrow('not a number')
    expect(view('-type:temporl').filter.warnings).toEqual(['No question has type:temporl.'])
  })

  it('does not pass over a term that mixes words and numbers, nor a subset that cannot be read', async () => {
    const view = await explore()
    expect(() => view('evidence:none')).toThrow('"none" is not one')
    expect(view('sessions-back>=1').filter.warnings).toEqual([expect.stringContaining('not a number: 1-2')])
    expect(view('-subset:lost').filter.warnings).toEqual(['No question has subset:lost.'])
  })

  it("counts a facet's values under every term but its own", async () => {
    const counts = (await explore())('type:TR profile:10').filter.facetCounts()
    const of = (name: string) =>
      Object.fromEntries(
        counts.find(({ facet }) => facet === name).values.map(({ value, count }) => [value, count]),
      )
    expect(of('type')).toEqual({ temporal_reasoning: 2, 'temporal-order': 2, temporary: 1, TR: 1 })
    expect(of('profile')).toEqual({ 2: 1, 10: 1 })
  })
})

it('never guesses between runs whose names are written alike', async () => {
  const { workspace, dataset } = await workspaceWith(datasetFile(quizRecords(2)))
  const run = (name: string, where: string) =>
    runToEnd(workspace, { dataset, name, where, models: [LEXICAL] })
  const asked = () => idsOf(selectView(workspace, { dataset, where: 'my-run.outcome:correct,wrong' }))
  await run('my run', 'id:q0')
  expect(asked()).toBe('q0')
  await run('my+run', 'id:q0')
  expect(asked).toThrow('my-run.outcome')
  await run('my-run', 'id:q1')
  expect(asked()).toBe('q1')
})
