import { expect, it } from 'vitest'
import { launchRequest } from '#shared/nouns/run'
import { knowsEveryCode, quizFile } from '#test/quiz'
import { scriptedModel, workspaceWith } from '#test/workspace'
import { getRun } from '../records/run-store'
import { setUpDemo } from './demo'
import { createRuns, planLaunch } from './plan'
import { Runner } from './runner'

it("leaves alone a researcher's run that has the name of a demo run", async () => {
  const { workspace, dataset } = await workspaceWith(quizFile(1))
  const { server, model } = await scriptedModel(knowsEveryCode)
  const launch = launchRequest.parse({ dataset, name: 'demo-full', models: [model] })
  createRuns(workspace, planLaunch(workspace, launch))

  const { runIds } = await setUpDemo(workspace, new Runner(workspace))
  expect(runIds.map((id) => getRun(workspace, id).name)).toEqual(['demo-full-2', 'demo-recent'])
  expect(server.requests).toEqual([])
})
