import { appendFileSync } from 'node:fs'
import { expect, it, vi } from 'vitest'
import { startApp } from '#test/app'
import { cli } from '#test/cli'
import { knowsEveryCode } from '#test/quiz'
import { workToLose } from '#test/saved-work'
import { resultsOf, scriptedModel } from '#test/workspace'

it('the app and the command line run, review and re-index in one workspace, and neither loses a write', async () => {
  const { workspace, dir, file, expectNothingLost } = await workToLose(40)
  const { call } = await startApp(workspace)
  let release = () => {}
  const released = new Promise<void>((resolve) => {
    release = resolve
  })
  const { server, model } = await scriptedModel((request) => released.then(() => knowsEveryCode(request)))
  await call('runs.launch', { dataset: 'quiz', name: 'app', models: [model] })
  const run = `run quiz --name cli --model compatible/other --base-url ${server.baseUrl}`
  const running = cli(dir, ...run.split(' '))
  await server.received(8)

  // Both runs hold the index that this replaces and deletes.
  appendFileSync(file, '\n')
  expect((await cli(dir, 'reindex', 'quiz')).code).toBe(0)
  const reviewing = cli(dir, 'review', 'first', '--where', 'type:rare', '--tag', 'outdated')
  release()
  const rare = Array.from({ length: 10 }, (_, at) => `q${at * 4}`)
  for (const id of rare)
    await call('review.change', { run: 1, questionIds: [id], action: { kind: 'note', note: `On ${id}` } })
  expect((await Promise.all([running, reviewing])).map(({ code }) => code)).toEqual([0, 0])
  await vi.waitUntil(() => resultsOf(workspace, 'app').summary.isComplete, 60_000)

  expect(['app', 'cli'].map((name) => resultsOf(workspace, name).summary.counts.correct)).toEqual([40, 40])
  expect(rare.map((id) => resultsOf(workspace, 'first').byId.get(id))).toMatchObject(
    rare.map((id) => ({ note: `On ${id}`, errorTags: ['outdated'] })),
  )
  expect(server.requests).toHaveLength(80)
  expectNothingLost()
})
