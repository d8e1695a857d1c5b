import { appendFileSync, cpSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { describe, expect, it } from 'vitest'
import { tempFolder } from '#test/files'
import { tempWorkspace, workspaceWith } from '#test/workspace'
import { auditDataset } from '../../audit/audit'
import { checkFiles } from '../../audit/file-check'
import { addDatasets } from '../../library/add-datasets'
import { checksums } from './manifest'

const DEMO = resolve('resources/demo/m3eval')
const ZIP = Buffer.from('PK\x05\x06'.padEnd(22, '\0'))

function demoWith(files = {}, ...leftOut: string[]): string {
  const root = tempFolder(files)
  cpSync(DEMO, root, { recursive: true })
  for (const path of leftOut) rmSync(join(root, path), { recursive: true })
  return root
}

const add = (path: string) => addDatasets(tempWorkspace(), { path })

describe('a download still in archives', () => {
  it.each([
    [{ 'archives/split_screen/part0.zip': ZIP }, 'Extract each archive'],
    [
      { 'part0.tar.gz': ZIP, 'unpack_archives.sh': '' },
      process.platform === 'win32' ? 'Extract each' : 'bash unpack_archives.sh',
    ],
    [{ '.m3eval_archives/archives/part0.zip.part': ZIP }, 'download script again'],
  ])('is added with what to do: %#', async (files, remedy) => {
    const { datasets, warnings } = await add(demoWith(files, 'videos'))
    expect(datasets[0].questions).toBe(84)
    expect(warnings).toEqual([expect.stringMatching(`not unpacked yet.*${remedy}`)])
  })

  it('loses its warning once it is unpacked, though the archives stay', async () => {
    const path = demoWith({ 'archives/part0.zip': ZIP }, 'videos')
    const { workspace, index } = await workspaceWith(path)
    const audit = () => auditDataset(workspace, index.dataset.id)
    expect((await audit()).advice).toContain('not unpacked yet')
    cpSync(join(DEMO, 'videos'), join(path, 'videos'), { recursive: true })
    expect((await addDatasets(workspace, { path })).warnings).toEqual([])
    expect((await audit()).advice).toBeNull()
  })

  it('is not suspected when some tasks were simply not downloaded', async () => {
    const { datasets, warnings } = await add(demoWith({}, 'videos/interleaved'))
    expect([datasets[0].media.missing, warnings]).toEqual([1, []])
  })

  it.each([
    { 'm3eval/archives/videos/part0.zip': ZIP },
    {
      'x/archives/part0.zip': ZIP,
      'x/metadata/dataset_manifest.json': { repository: 'PKU-VaLuE-Lab/m3eval' },
    },
  ])('is recognised with no question file, and blocks no other benchmark: %#', async (files) => {
    const parent = tempFolder(files)
    await expect(add(parent)).rejects.toThrow(/M³Eval.*not unpacked yet/)
    cpSync(resolve('resources/demo/memlens'), join(parent, 'memlens'), { recursive: true })
    expect(await add(parent)).toMatchObject({
      datasets: [{ benchmark: 'memlens' }],
      warnings: [expect.stringContaining('not unpacked yet')],
    })
  })

  it("is not claimed when the archives may be anyone's", async () => {
    await expect(add(tempFolder({ 'archives/part0.zip': ZIP }))).rejects.toThrow('No benchmark was found')
  })
})

describe('checksums', () => {
  it('come from the manifest, and tell a changed file from one that was not downloaded', async () => {
    const root = demoWith({}, 'videos/interleaved')
    appendFileSync(join(root, 'videos/split_screen/gardens_swap0.mp4'), 'x')
    const { workspace, index } = await workspaceWith(root)
    await checkFiles(workspace, index)
    const { fileCheck, findings } = await auditDataset(workspace, index.dataset.id)
    expect(fileCheck?.checksums).toEqual({ matching: 18, differing: 1, notOnDisk: 1 })
    expect(findings.find(({ check }) => check === 'checksum-mismatch')?.cases).toMatchObject([
      { file: 'videos/split_screen/gardens_swap0.mp4' },
    ])
  })

  it('are refused for a path that leaves the download', () => {
    const root = tempFolder({
      'metadata/dataset_manifest.json': { files: [{ path: '../x', size: 1, sha256: '0'.repeat(64) }] },
    })
    expect(() => checksums({ root })).toThrow(/dataset_manifest\.json.*inside the download/)
  })
})
