import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { makePicture } from '#test/media-files'
import { datasetFile, lockerQuestion } from '#test/quiz'
import { isolateSettings } from '#test/remote-model'
import { reportFile } from '#test/report'
import { runToEnd, scriptedModel, workspaceWith } from '#test/workspace'
import { exportRun } from '../exchange/export-run'
import { saveConnection } from '../models/connections'

const KEY = 'synthetic-0123456789'

it("keeps the key of a run's other models out of the workspace and its exports, when their server repeats it", async () => {
  isolateSettings()
  const turns = [{ id: 't0', content: ['Locker 0 opens with 7000.', { image: 'a.png' }] }]
  const path = datasetFile([{ kind: 'history', id: 'h', sessions: [{ turns }] }, lockerQuestion(0, 'h')])
  await makePicture(join(dirname(path), 'a.png'))
  const { workspace, dataset } = await workspaceWith(path)
  const { model } = await scriptedModel()
  const { model: other, server } = await scriptedModel()
  saveConnection({ provider: 'compatible', baseUrl: server.baseUrl, apiKey: KEY })

  const exported: string[] = []
  for (const settings of [
    { judge: other },
    { memories: ['embedding'], embedder: other },
    { memories: ['summary'], summariser: other },
    { input: 'captions', captioner: other },
  ]) {
    // One fails the question and the other pauses the run, and each is stored in a place of its own.
    for (const status of [400, 401]) {
      server.script = ({ headers }) => ({ status, message: `Refused ${headers.authorization}` })
      const results = await runToEnd(workspace, { dataset, models: [model], ...settings })
      expect(JSON.stringify([results.run, results.rows])).toContain('Refused Bearer [key]')
      exported.push(exportRun(workspace, results, 'bundle').content)
      exported.push((await reportFile(workspace, [results.run.id], { format: 'jsonl' })).content)
    }
  }
  const stored = readdirSync(workspace.dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
  for (const texts of [exported, stored])
    expect(['Bearer [key]', KEY].map((part) => texts.join().includes(part))).toEqual([true, false])
})
