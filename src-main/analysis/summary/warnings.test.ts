import { beforeEach, expect, it } from 'vitest'
import { knowsEveryCode, quizFile } from '#test/quiz'
import { isolateSettings } from '#test/remote-model'
import { LEXICAL, resultsOf, runToEnd, scriptedModel, workspaceWith } from '#test/workspace'
import { installedPath } from '../../installation/installation'
import { replyCosts } from '../breakdowns/replies'
import { diffCounts } from '../comparison/counts'
import { viewOfRuns } from '../views/view'
import { summarise } from './summary'

beforeEach(() => void isolateSettings())

const demo = (name: string) => workspaceWith(installedPath('resources', 'demo', name))

it('does not call yes and no free text where the official rule reads them too', async () => {
  const { workspace, dataset } = await demo('m3eval')
  const { model } = await scriptedModel(() => 'No')
  const { summary } = await runToEnd(workspace, {
    dataset,
    models: [model],
    input: 'text',
    where: 'gold:Yes,No',
    limit: 4,
  })
  expect(summary).toMatchObject({ scored: 4, warnings: [expect.stringContaining('The input is text alone')] })
  expect(summary.headline.label).toBe('accuracy; M³Eval has no overall score')
})

it('says that the official figures count failures as wrong, even when nothing was scored', async () => {
  const { workspace, dataset } = await demo('videomembench')
  const { model } = await scriptedModel(() => ({ status: 400 }))
  const { summary } = await runToEnd(workspace, { dataset, models: [model], input: 'text', limit: 3 })
  expect([summary.accuracy, summary.metrics.TurnAcc]).toEqual([null, 0])
  expect(summary.warnings.join()).toContain('count 3 questions without a reply or a verdict as wrong')
})

it('lets no unjudged turn outside the filter lower the credit of a chain', async () => {
  const { workspace, dataset, index } = await demo('videomembench')
  const questions = index.entries.map(({ question }) => question)
  const parentOf = ({ parents = [] }) => parents.find(({ kind }) => kind === 'answer')
  const child = questions.find(
    (question) => parentOf(question) && !index.get(parentOf(question).id).question.options,
  )
  const parent = index.get(parentOf(child).id).question
  const { model } = await scriptedModel(() => 'Something')
  const judge = await scriptedModel(({ prompt }) => (prompt.includes(parent.text) ? 'Hmm.' : '{"score": 1}'))
  await runToEnd(workspace, { dataset, name: 'r', models: [model], judge: judge.model, input: 'text' })
  const { summary } = resultsOf(workspace, 'r', `id:${child.id}`)
  expect(summary).toMatchObject({ isComplete: true, metrics: { AnsDepAcc: null } })
  expect(summary.warnings.join()).toContain('for want of a score on 1 earlier turn')
})

it('says that a run was blind, and calls the baseline free although it counts no tokens', async () => {
  const { workspace, dataset } = await demo('memlens')
  const launch = { dataset, models: [LEXICAL], limit: 2 }
  const blind = await runToEnd(workspace, { ...launch, name: 'blind', input: 'text' })
  const captioned = await runToEnd(workspace, { ...launch, name: 'captioned' })
  expect(blind.summary.warnings.join()).toContain('text alone')
  expect(captioned.summary.warnings.join()).not.toContain('text alone')
  const view = viewOfRuns(workspace, ['blind'])
  expect(replyCosts(view, view.runs[0]).fresh).toMatchObject({ inputTokens: null, costUsd: 0 })
})

it('says when only some questions have a key', async () => {
  const path = quizFile(4, { fields: (locker) => (locker ? { answer: undefined } : {}) })
  const { workspace, dataset } = await workspaceWith(path)
  const { summary } = await runToEnd(workspace, { dataset, models: [LEXICAL] })
  expect(summary.warnings.join()).toContain('3 questions have no key')
})

it('says when a run repeats cached replies, and when two runs were not judged alike', async () => {
  const { workspace, dataset } = await workspaceWith(quizFile(2))
  const { model } = await scriptedModel(knowsEveryCode)
  const judge = (await scriptedModel(() => '{"score": 0}')).model
  await runToEnd(workspace, { dataset, name: 'a', models: [model] })
  await runToEnd(workspace, { dataset, name: 'b', models: [model], judge })
  const view = viewOfRuns(workspace, ['a', 'b'])
  expect(summarise(workspace, view, view.runs[1]).warnings).toEqual([
    expect.stringContaining('2 replies came from the cache'),
  ])
  expect(diffCounts(view).warnings[0]).toContain('not judged alike (no judge and compatible/scripted')
})

it('claims no frames for a run that sends none', async () => {
  const { workspace, dataset } = await demo('videomembench')
  const { summary } = await runToEnd(workspace, { dataset, models: [LEXICAL], limit: 1 })
  expect([summary.settings.Input, summary.settings.Frames]).toEqual(['text', undefined])
})
