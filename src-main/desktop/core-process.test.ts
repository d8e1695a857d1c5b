import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { tempFolder } from '#test/files'
import { Log } from '../faults/log'
import { redact } from '../secrets/redact'
import { coreClient } from './core-client'
import { CoreProcess } from './core-process'

it('serves the workspace, and closes it when told to stop', async () => {
  const workspace = tempFolder()
  const onCrash = vi.fn()
  const core = new CoreProcess({ workspace, node: process.execPath }, onCrash)
  onTestFinished(() => core.stop())
  expect(await coreClient(await core.start()).desktop.working.query()).toEqual([])

  // SQLite removes its log only on a clean close.
  const log = join(workspace, 'workspace.db-wal')
  expect(existsSync(log)).toBe(true)
  await core.stop()
  expect(existsSync(log)).toBe(false)
  expect(onCrash).not.toHaveBeenCalled()
})

it('logs the end of a core that had no time to do so itself', async () => {
  const workspace = tempFolder()
  const onCrash = vi.fn()
  const core = new CoreProcess({ workspace, node: process.execPath }, onCrash)
  await core.start()
  core.serving.kill('SIGKILL')
  await vi.waitUntil(() => onCrash.mock.calls.length, 60_000)
  expect(new Log(workspace, redact).read()).toMatchObject([
    { level: 'error', message: 'It ended with SIGKILL' },
  ])
})

it('reports a workspace that cannot be opened, and a Node that has gone', async () => {
  const folder = tempFolder({ file: 'not a folder' })
  const start = (workspace: string, node: string) => new CoreProcess({ workspace, node }, vi.fn()).start()
  await expect(start(join(folder, 'file'), process.execPath)).rejects.toThrow('cannot be opened')
  await expect(start(folder, join(folder, 'node'))).rejects.toThrow('ENOENT')
})
