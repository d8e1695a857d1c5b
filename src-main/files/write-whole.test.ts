import { execFileSync } from 'node:child_process'
import { lstatSync, readFileSync, symlinkSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { tempFolder } from '#test/files'
import { writeWhole } from './write-whole'

describe.skipIf(process.platform === 'win32')('what a name stands for is kept', () => {
  it('when it is a link', async () => {
    const folder = tempFolder({ 'paper/table.tex': 'old' })
    const [link, file] = [join(folder, 'table.tex'), join(folder, 'paper', 'table.tex')]
    symlinkSync(file, link)
    await writeWhole(link, 'new')
    expect([lstatSync(link).isSymbolicLink(), readFileSync(file, 'utf8')]).toEqual([true, 'new'])
  })

  it('when it is a pipe', async () => {
    const pipe = join(tempFolder(), 'pipe')
    execFileSync('mkfifo', [pipe])
    const [received] = await Promise.all([readFile(pipe, 'utf8'), writeWhole(pipe, 'rows')])
    expect([lstatSync(pipe).isFIFO(), received]).toEqual([true, 'rows'])
  })
})

it('names a place that cannot be written, and the remedy', async () => {
  const path = join(tempFolder({ file: '' }), 'file', 'report.html')
  await expect(writeWhole(path, 'text')).rejects.toThrow(/report\.html cannot be written .* another place/)
})
