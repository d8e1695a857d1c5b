import { statSync, utimesSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { quizFile } from '#test/quiz'
import { workspaceWith } from '#test/workspace'
import { addDatasets } from './add-datasets'

test('a file of the same size and time is not read again, and any other is', async () => {
  const path = quizFile(3)
  utimesSync(path, 1000, 1000)
  const { workspace, datasets } = await workspaceWith(path)

  writeFileSync(path, '?'.repeat(statSync(path).size))
  utimesSync(path, 1000, 1000)
  expect(await addDatasets(workspace, { path })).toEqual({ datasets, failures: [], warnings: [] })

  utimesSync(path, 2000, 2000)
  await expect(addDatasets(workspace, { path })).rejects.toThrow(/not valid JSON/)
})
