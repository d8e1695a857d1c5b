import { appendFileSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { startApp } from '#test/app'
import { startCli } from '#test/cli'
import { tempFolder } from '#test/files'
import { quizFile } from '#test/quiz'
import { isolateSettings } from '#test/remote-model'
import { stall } from '#test/scripted-server'
import { runToEnd, scriptedModel, tempWorkspace, workspaceWith } from '#test/workspace'
import { saveConnection } from '../models/connections'
import { withoutSecrets } from '../secrets/without-secrets'
import { Log, MAX_LOG_BYTES } from './log'

it('keeps the newest entries in two files of bounded size, and reads past half a line', () => {
  isolateSettings()
  const log = new Log(tempFolder(), withoutSecrets)
  for (const event of ['first', 'second', 'third']) {
    log.info(event)
    const room = MAX_LOG_BYTES - statSync(log.file).size
    if (event !== 'third') appendFileSync(log.file, '{"at":'.padEnd(room - 10))
  }
  const sizes = readdirSync(dirname(log.file)).map((name) => statSync(join(dirname(log.file), name)).size)
  expect(sizes.map((size) => size <= MAX_LOG_BYTES)).toEqual([true, true])
  expect(log.read().map(({ event }) => event)).toEqual(['second', 'third'])
})

it('holds no key or token, wherever it came from and wherever the message is cut', () => {
  const secrets = ['exported-0123456789', 'saved-0123456789', 'sk-unknown-0123456789abc', 'launch-0123456789']
  isolateSettings({ OPENAI_API_KEY: secrets[0] })
  saveConnection({ provider: 'gemini', apiKey: secrets[1] })
  const log = new Log(tempFolder(), withoutSecrets)
  log.error('Failed', new Error(`${secrets[0]}\n    at ${secrets[1]} ${secrets[2]} /?token=${secrets[3]}`))
  log.error('Failed', new Error(`${'.'.repeat(488)}${secrets[0]}`))
  expect(log.read()[0].stack[0]).toContain('log.test.ts')
  expect(readFileSync(log.file, 'utf8')).not.toMatch(/exported-|saved-|sk-unknown|launch-/)
})

it('records that a run started and stopped, but not what it sent or was told', async () => {
  isolateSettings()
  const { workspace, dataset } = await workspaceWith(quizFile(1))
  const { model, server } = await scriptedModel()
  await runToEnd(workspace, { dataset, models: [model] })
  server.script = ({ prompt }) => ({ status: 401, message: prompt })
  expect((await runToEnd(workspace, { dataset, models: [model], skipCache: true })).run.pauseReason).toMatch(
    /locker/i,
  )
  expect(workspace.log.read().map(({ event }) => event)).toEqual([
    'Run 1 started',
    'Run 1 ended',
    'Run 2 started',
    'Run 2 paused',
  ])
  expect(readFileSync(workspace.log.file, 'utf8')).not.toMatch(/locker/i)
})

it("records a request that met a fault of our own, and not a researcher's slip", async () => {
  const workspace = tempWorkspace()
  const { call } = await startApp(workspace)
  await call('questions.filter', { dataset: 7 })
  await call('questions.filter', { dataset: 'seven' })
  workspace.sql('DROP TABLE view_state').run()
  await call('viewState.read')
  expect(workspace.log.read()).toMatchObject([
    { level: 'error', event: 'The request viewState.read failed', message: 'no such table: view_state' },
  ])
})

it('records a crash', async () => {
  const { workspace, dataset } = await workspaceWith(quizFile(1))
  const folder = tempFolder({ 'crash.cjs': "process.stdin.on('data', () => null.length)" })
  isolateSettings({ NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'crash.cjs'))}` })
  const { server } = await scriptedModel(() => {
    child.stdin.write('now')
    return stall()
  })
  const { child, ended } = startCli(
    workspace.dir,
    'run',
    dataset,
    '--model',
    'compatible/m',
    '--base-url',
    server.baseUrl,
  )
  expect((await ended).code).toBe(1)
  expect(workspace.log.read().at(-1)).toMatchObject({
    event: 'Crashed',
    stack: expect.arrayContaining([expect.stringContaining('crash.cjs')]),
  })
})
