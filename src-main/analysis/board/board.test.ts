import { writeFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { marksOf } from '#shared/charts/spec'
import { tempFolder } from '#test/files'
import { lockerRecord } from '#test/lengths'
import { codeOf, datasetFile, jsonLines, lockerAsked, quizFile, quizRecords } from '#test/quiz'
import { resultsOf, runToEnd, scriptedModel, workspaceWith } from '#test/workspace'
import { addDatasets } from '../../library/add-datasets'
import type { Workspace } from '../../storage/workspace'
import { diffCounts } from '../comparison/counts'
import { facetFigure } from '../figures/facet-figures'
import { lengthsFigure } from '../figures/lengths-figure'
import { selectView, viewOfRuns } from '../views/view'
import { type BoardRequest, boardOf, boardView } from './board'
import { boardEstimates } from './entrants'
import { acrossLengths } from './lengths'

const REFUSED = { status: 400, message: 'Not this one.' }
const knowsBelow = (limit: number) => (locker: number) => (locker < limit ? codeOf(locker) : '1')

async function run(workspace: Workspace, dataset: string, name: string, reply, request: object = {}) {
  const { model } = await scriptedModel((asked) => reply(lockerAsked(asked)))
  await runToEnd(workspace, { dataset, name, models: [model], skipCache: true, ...request })
}

const board = (workspace: Workspace, request: BoardRequest) =>
  boardOf(workspace, boardView(workspace, request))

const ranksOf = ({ rankings }: ReturnType<typeof board>) =>
  rankings.map(({ rows }) => rows.map(({ rank, name, headline }) => `${rank} ${name} ${headline.text}`))

describe('the board', () => {
  it('ranks only complete runs of the same questions, and all of them on those in common', async () => {
    const { workspace, dataset } = await workspaceWith(quizFile(10))
    await run(workspace, dataset, 'weak', knowsBelow(3))
    await run(workspace, dataset, 'strong', knowsBelow(8))
    await run(workspace, dataset, 'twin', knowsBelow(8))
    await run(workspace, dataset, 'easy-half', knowsBelow(5), { limit: 5 })
    await run(workspace, dataset, 'shirker', (locker) => (locker < 4 ? codeOf(locker) : REFUSED))

    const whole = board(workspace, { dataset })
    expect(ranksOf(whole)).toEqual([
      ['1 strong 80.0%', '1 twin 80.0%', '3 weak 30.0%'],
      ['null easy-half 100.0%'],
    ])
    expect(whole).toMatchObject({
      dividedBy: ['questions'],
      questions: { common: 5, any: 10 },
      unranked: [{ name: 'shirker', rank: null, headline: { text: '4 / 10' } }],
      warnings: [],
    })
    expect(whole.rankings[0].mismatches).toEqual([])

    const common = board(workspace, { dataset, common: true })
    expect(ranksOf(common)).toEqual([
      ['1 strong 100.0%', '1 twin 100.0%', '1 easy-half 100.0%', '4 weak 60.0%'],
    ])
    expect(common).toMatchObject({ dividedBy: [], unranked: [{ headline: { text: '4 / 5' } }], warnings: [] })

    const estimated = async (common: boolean) =>
      Object.values(await boardEstimates(workspace, boardView(workspace, { dataset, common }))).map(
        (estimate) => estimate?.value,
      )
    for (const _ of ['worked out', 'saved']) {
      expect(await estimated(false)).toEqual([0.3, 0.8, 0.8, 1, undefined])
      expect(await estimated(true)).toEqual([0.6, 1, 1, 1, undefined])
    }

    const chosen = board(workspace, { dataset, runs: ['strong', 'weak'], common: true })
    expect(ranksOf(chosen)).toEqual([['1 strong 80.0%', '2 weak 30.0%']])
    expect(chosen).toMatchObject({ questions: { common: 10, any: 10 }, unranked: [], warnings: [] })
    expect(chosen.runs.map(({ isChosen }) => isChosen)).toEqual([true, true, false, false, false])
    expect(viewOfRuns(workspace, ['twin'], chosen.where).entries).toHaveLength(10)
    const pair = boardView(workspace, { dataset, runs: ['easy-half', 'weak'], common: true })
    expect(Object.values(await boardEstimates(workspace, pair)).map(({ value }) => value)).toEqual([0.6, 1])
    expect(board(workspace, { dataset, runs: ['weak', 'easy-half'] }).missedByAll.questions).toEqual([])
    expect(() => board(workspace, { dataset, where: 'runs.among:Weak' })).toThrow('has no run "Weak"')

    expect(whole.missedByAll.questions.map(({ id, runs }) => [id, runs])).toEqual([
      ['q8', 3],
      ['q9', 3],
    ])
    const { missedByAll } = board(workspace, { dataset, where: 'type:rare' })
    expect(selectView(workspace, { dataset, where: missedByAll.where }).entries).toMatchObject([
      { question: { id: 'q8' } },
    ])
    expect(board(workspace, { dataset, where: 'weak.outcome:wrong' }).warnings[0]).toContain(
      'by their results',
    )
  })

  it("warns wherever a rerun of one run's misses would pass for a fair test", async () => {
    const { workspace, dataset } = await workspaceWith(quizFile(4))
    await run(workspace, dataset, 'first', knowsBelow(3))
    await run(workspace, dataset, 'typed', codeOf, { where: 'first.outcome:wrong' })
    await run(workspace, dataset, 'clicked', codeOf, { questionIds: ['q3'], pickedBy: 'run.outcome:wrong' })
    const picked = expect.arrayContaining([expect.stringContaining('picked by their results')])

    for (const rerun of ['typed', 'clicked']) {
      const { warnings, where } = board(workspace, { dataset, runs: ['first', rerun], common: true })
      expect(warnings[0]).toContain(`for ${rerun}. No score or rank`)
      expect(resultsOf(workspace, 'first', where).summary.warnings).toEqual(picked)
      expect(resultsOf(workspace, rerun).summary.warnings).toEqual(picked)
      expect(diffCounts(viewOfRuns(workspace, ['first', rerun])).warnings).toEqual(picked)
    }
    expect(board(workspace, { dataset, runs: ['first'], common: true }).warnings).toEqual([])
    expect(resultsOf(workspace, 'first').summary.warnings).not.toEqual(picked)
  })

  it('keeps judges apart, and names unequal prompts and budgets', async () => {
    const { workspace, dataset, index } = await workspaceWith(quizFile(4))
    const [[template, wording]] = Object.entries(index.benchmark.protocol.templates)
    const { model: judge } = await scriptedModel(() => '{"score": 1}', 'lenient')
    await run(workspace, dataset, 'plain', codeOf)
    await run(workspace, dataset, 'tuned', codeOf, {
      contextTokens: 9000,
      templates: { [template]: `${wording} Think.` },
    })
    await run(workspace, dataset, 'judged', codeOf, { judge })

    const { rankings, dividedBy } = board(workspace, { dataset })
    expect(dividedBy).toContain('judge')
    expect(rankings.map(({ judge, rows }) => [judge, rows.length])).toEqual([
      [null, 2],
      ['compatible/lenient', 1],
    ])
    expect(rankings[0].mismatches).toMatchObject([
      { name: 'Prompts', values: [{ value: "MemScope's wording", runs: ['plain'] }, { runs: ['tuned'] }] },
      { name: 'Token limit', values: [{ value: 'none' }, { value: '9,000' }] },
    ])
  })

  it('ranks a run of another release only on the questions that have not changed', async () => {
    const path = datasetFile(quizRecords(4))
    const { workspace, dataset } = await workspaceWith(path)
    await run(workspace, dataset, 'old', codeOf)
    const reworded = (locker: number) => (locker ? {} : { text: 'Say, what is the code of locker 0?' })
    writeFileSync(path, jsonLines(quizRecords(4, { fields: reworded })))
    await addDatasets(workspace, { path })
    await run(workspace, dataset, 'new', codeOf)

    const whole = board(workspace, { dataset })
    expect([whole.rankings.length, whole.warnings]).toEqual([2, [expect.stringContaining('another release')]])
    expect(board(workspace, { dataset, common: true }).rankings).toMatchObject([
      { questions: 3, mismatches: [{ name: 'Release' }] },
    ])

    // Without a filter, a question that has left the dataset still counts.
    writeFileSync(path, jsonLines(quizRecords(4, { fields: reworded }).slice(0, -1)))
    await addDatasets(workspace, { path })
    const counted = (where: string) => {
      const { questions, rankings } = board(workspace, { dataset, where })
      return [questions.any, rankings[0].questions]
    }
    expect([counted(''), counted('locker')]).toEqual([
      [4, 4],
      [3, 3],
    ])
  })
})

it('follows a model across lengths on the questions that each of its runs asked', async () => {
  const records = (fillers: number) => [0, 1, 2, 3].map((locker) => lockerRecord(locker, fillers))
  const { workspace } = await workspaceWith(
    tempFolder({
      'dataset_32k.json': records(1),
      'dataset_64k.json': records(2),
      'dataset_128k.json': records(4),
    }),
  )
  await run(workspace, 'memlens-32k', 'short', knowsBelow(2))
  await run(workspace, 'memlens-128k', 'long', knowsBelow(1), { limit: 2 })
  await run(workspace, 'memlens-64k', 'forgetful', codeOf, { memories: ['none'] })

  const view = boardView(workspace, { dataset: 'memlens-64k' })
  const found = await acrossLengths(workspace, view)
  expect(found.lengths).toEqual(['32K', '64K', '128K'])
  expect(found.lines.map(({ points }) => points.map((point) => point?.headline.text))).toEqual([
    ['100.0%', undefined, '50.0%'],
  ])
  const opened = marksOf(lengthsFigure(view, found).chart).map(
    ({ opens }) => viewOfRuns(workspace, [opens.elsewhere.run], opens.where).entries.length,
  )
  expect(opened).toEqual([2, 2])
  const linesOf = async (dataset: string, run: string) =>
    (await acrossLengths(workspace, boardView(workspace, { dataset, runs: [run] }))).lines.length
  expect([await linesOf('memlens-32k', 'short'), await linesOf('memlens-64k', 'forgetful')]).toEqual([1, 0])

  // The evidence lies elsewhere in the longer histories, so their run has no place on this chart.
  const pair = viewOfRuns(workspace, ['short', 'long'])
  const { chart, caption } = facetFigure(pair, 'evidence-at')
  expect(chart.categories.map(({ marks }) => marks.map(Boolean))).toEqual([[true, false]])
  expect(caption).toContain('long is left out')
})
