import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, it, vi } from 'vitest'
import { describeCheckup } from '#shared/nouns/checkup'
import { register } from '#test/agents'
import { cli } from '#test/cli'
import { tempFolder } from '#test/files'
import { quizFile } from '#test/quiz'
import { isolateSettings, serve } from '#test/remote-model'
import { unpack } from '#test/saved-work'
import { workspaceWith } from '#test/workspace'
import { indexPath } from '../library/index-files'
import { saveConnection } from '../models/connections'
import { connect } from '../storage/database'
import { SCHEMA_VERSION } from '../storage/migrate'
import { examine } from './examine'

beforeEach(() => void isolateSettings())

const byName = ({ checks }) => Object.fromEntries(checks.map((check) => [check.name, check]))

function spoilLastPage(file: string): void {
  const bytes = readFileSync(file)
  writeFileSync(file, bytes.fill(0xff, bytes.length - bytes.readUInt16BE(16)))
}

it('describes a sound workspace without its keys, and contacts nobody', async () => {
  const server = await serve()
  register('python3', ['agent.py', '--token', 'an-argument-0123456789'])
  saveConnection({ provider: 'compatible', baseUrl: server.baseUrl, apiKey: 'saved-0123456789' })
  vi.stubEnv('OPENAI_API_KEY', 'exported-0123456789')
  const { workspace } = await workspaceWith(quizFile(3), { name: 'quiz' })
  workspace.log.error('Crashed', new Error('out of luck'))

  const checkup = await examine(workspace.dir)
  expect(checkup.isHealthy).toBe(true)
  expect(byName(checkup)).toMatchObject({
    SQLite: { summary: expect.stringMatching(/^3\.\d+.* better-sqlite3/) },
    ffmpeg: { state: 'ok' },
    sharp: { state: 'ok' },
    Workspace: { facts: { path: workspace.dir } },
    Database: { facts: { isIntact: true, schema: SCHEMA_VERSION } },
    Datasets: { details: ['quiz: 3 questions, as indexed'] },
    Agents: { details: ['mine runs python3'] },
    Log: { summary: workspace.log.file, details: [expect.stringContaining('Crashed: out of luck')] },
  })
  expect(describeCheckup(checkup)).toContain(`compatible at ${server.baseUrl}, key from Settings`)
  expect(describeCheckup(checkup)).toContain('key from OPENAI_API_KEY')
  expect(JSON.stringify(checkup)).not.toContain('0123456789')
  expect(server.requests).toEqual([])
})

it('warns of a changed download and a missing ffmpeg, and finds fault with a damaged index', async () => {
  vi.stubEnv('PATH', '')
  const file = quizFile(3)
  const { workspace, datasets } = await workspaceWith(file)
  appendFileSync(file, '\n')
  const warned = await examine(workspace.dir)
  expect(warned.isHealthy).toBe(true)
  expect(byName(warned)).toMatchObject({ ffmpeg: { state: 'warning' }, Datasets: { state: 'warning' } })

  spoilLastPage(indexPath(workspace, datasets[0].indexFile))
  expect(byName(await examine(workspace.dir)).Datasets.state).toBe('fault')
})

it('exits with 1 on a damaged database, and still makes every other check', async () => {
  const { dir, database } = unpack('schema-1.zip')
  spoilLastPage(database)
  const { code, json } = await cli(dir, 'doctor')
  expect([code, json.isHealthy]).toEqual([1, false])
  expect(byName(json)).toMatchObject({
    Database: { state: 'fault', summary: expect.stringContaining(`${database} is damaged`) },
    Log: { state: 'ok' },
  })
})

it('neither makes nor upgrades a workspace, nor touches a newer one', async () => {
  vi.stubEnv('PATH', '')
  const absent = join(tempFolder(), 'absent')
  expect([(await examine(absent)).isHealthy, existsSync(absent)]).toEqual([true, false])

  const { dir, database } = unpack('schema-1.zip')
  for (const [schema, summary] of [
    [1, 'will be backed up'],
    [SCHEMA_VERSION + 1, 'newer MemScope'],
  ]) {
    const db = connect(database)
    db.pragma(`user_version = ${schema}`)
    db.close()
    const files = () => [readdirSync(dir), readFileSync(database, 'base64')]
    const before = files()
    expect(byName(await examine(dir)).Database.summary).toContain(summary)
    expect(files()).toEqual(before)
  }
})
