import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { expectAccessible } from './axe'
import { expect, test } from './fixtures'
import { button } from './kites'

test.use({ expectedErrors: [/previewImport/] })

test('predictions are previewed, imported and exported again', async ({ page, cli, folder }) => {
  await cli('add', join(__dirname, '..', 'resources', 'demo', 'cue-mem'), '--name', 'cues')
  const { json: questions } = await cli('questions', 'cues')
  const rows = questions.slice(2).map(({ id }, at: number) => `${id},${'AB'[at % 2]}`)
  const [mine, foreign] = [join(folder, 'mine.csv'), join(folder, 'foreign.csv')]
  await writeFile(mine, ['id,prediction', ...rows, 'stray,A'].join('\n'))
  await writeFile(foreign, 'id,prediction\n0,A\n1,B')

  const dialog = page.getByRole('dialog')
  const preview = async (path: string) => {
    await dialog.getByLabel('File or folder').fill(path)
    await button(dialog, 'Preview').click()
  }
  await page.getByRole('navigation').getByRole('button', { name: /^cues/ }).first().click()
  await button(page, 'Export').click()
  await page.getByRole('menuitem', { name: 'Import predictions…' }).click()
  await preview(foreign)
  await expect(dialog.getByRole('alert')).toContainText('were not made on "cues"')

  await preview(mine)
  const match = dialog.getByRole('region', { name: 'Match of mine' })
  await expect(match).toContainText(`Matched${rows.length} of ${questions.length}Missing2Duplicate0Unknown1`)
  await expectAccessible(page, 'import preview', '[role=dialog]')
  expect((await cli('runs')).json).toEqual([])

  await dialog.getByRole('checkbox', { name: /Leave the missing questions out/ }).click()
  await expect(match).toContainText(`Matched${rows.length} of ${rows.length}Missing0`)
  await button(dialog, 'Import').click()
  await expect(dialog).toBeHidden()

  await button(page, 'Export').click()
  await page.getByRole('menuitem', { name: /^Predictions…/ }).click()
  await expect(dialog.getByRole('cell', { name: 'p1_results.json' })).toBeVisible()
  await expectAccessible(page, 'export of predictions', '[role=dialog]')
  const download = page.waitForEvent('download')
  await button(dialog, 'Save 2 files as ZIP').click()
  const archive = unzipSync(await readFile(await (await download).path()))
  expect(Object.values(archive).flatMap((bytes) => JSON.parse(strFromU8(bytes)))).toHaveLength(rows.length)

  const upstream = join(folder, 'upstream')
  await cli('export', 'mine', '--format', 'predictions', '--out', upstream)
  const { code, json } = await cli('import', 'cues', upstream)
  expect([code, json.imported.matched, json.imported.missing.length]).toEqual([1, rows.length, 2])
})
