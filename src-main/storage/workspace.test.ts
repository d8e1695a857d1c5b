import { copyFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { cli } from '#test/cli'
import { tempFolder } from '#test/files'
import { contentsOf, unpack } from '#test/saved-work'
import { connect } from './database'
import { SCHEMA_VERSION } from './migrate'
import { Workspace } from './workspace'

describe('a workspace from a newer release is refused untouched', () => {
  // The shared-memory file is SQLite's scratch space, which every reader rebuilds.
  const filesIn = (dir: string) =>
    readdirSync(dir).map((name) => [name, name.endsWith('-shm') || readFileSync(join(dir, name), 'hex')])

  it.each(['closed', 'killed'])('when that release was %s', (ending) => {
    const [original, dir] = [tempFolder(), tempFolder()]
    const newer = connect(join(original, 'workspace.db'))
    newer.pragma(`user_version = ${SCHEMA_VERSION + 1}`)
    if (ending === 'closed') newer.close()
    cpSync(original, dir, { recursive: true })
    newer.close()
    const before = filesIn(dir)
    expect(before).toHaveLength(ending === 'closed' ? 1 : 3)
    expect(() => Workspace.open(dir)).toThrow('newer MemScope')
    expect(filesIn(dir)).toEqual(before)
  })
})

it('names the folder and the remedy when it holds something else', () => {
  const folder = tempFolder({
    'workspace.db': 'This is not a database, but it is long enough to look like one.',
  })
  expect(() => Workspace.open(folder)).toThrow(/cannot be opened .* --workspace/)
})

describe('a backup', () => {
  it('is made once when two processes upgrade at once, with what a third has only just saved', async () => {
    const { dir, database } = unpack('schema-1.zip')
    const third = connect(database)
    onTestFinished(() => third.close())
    third.exec("INSERT INTO tags VALUES (1, 'q3', 'still in the write-ahead log')")
    const before = contentsOf(database)

    const ended = await Promise.all([cli(dir, 'storage'), cli(dir, 'storage')])
    expect(ended.map(({ code }) => code)).toEqual([0, 0])
    expect(readdirSync(join(dir, 'backups'))).toEqual(['schema-1.db'])
    expect(contentsOf(join(dir, 'backups', 'schema-1.db'))).toEqual(before)
    expect(contentsOf(database)).toMatchObject({ schema: SCHEMA_VERSION, tags: before.tags })
  })

  it('is restored by copying it back', () => {
    const { dir, database } = unpack('schema-1.zip')
    Workspace.open(dir).close()
    const upgraded = contentsOf(database)
    writeFileSync(database, 'ruined')
    copyFileSync(join(dir, 'backups', 'schema-1.db'), database)
    Workspace.open(dir).close()
    expect(contentsOf(database)).toEqual(upgraded)
  })

  it('is not made of a new or a current workspace', () => {
    const dir = tempFolder()
    for (const _ of ['new', 'current']) Workspace.open(dir).close()
    expect(readdirSync(dir)).not.toContain('backups')
  })
})
