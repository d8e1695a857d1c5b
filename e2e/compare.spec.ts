import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { lockerRecord } from '../test/lengths'
import { expectAccessible } from './axe'
import { button, expect, region, test } from './kites'

const LOCKERS = [...Array(8).keys()]

test('a run is compared with one on a longer history, each shown on its own', async ({
  page,
  cli,
  folder,
  model,
}) => {
  model.script = ({ prompt, body }) => {
    const locker = Number(/code of locker (\d)\?/.exec(prompt)?.[1])
    return `The code is ${body.model === 'long' && locker % 2 ? 1234 : 7000 + locker}.`
  }
  for (const [name, length, fillers] of [
    ['short', '32k', 1],
    ['long', '128k', 4],
  ] as const) {
    const file = join(folder, `dataset_${length}.json`)
    await writeFile(file, JSON.stringify(LOCKERS.map((locker) => lockerRecord(locker, fillers))))
    await cli('add', file)
    await cli(
      'run',
      `memlens-${length}`,
      '--name',
      name,
      '--model',
      `compatible/${name}`,
      '--base-url',
      model.baseUrl,
    )
  }
  expect((await cli('diff', 'short', 'long', '--by', 'type')).json).toMatchObject({
    paired: 8,
    onlyA: 4,
    pValue: expect.closeTo(0.125),
    byFacet: { tests: 2 },
  })

  await page.getByRole('button', { name: /^memlens-32k/ }).click()
  await page.getByRole('checkbox', { name: 'Attach short' }).click()
  await page.getByRole('checkbox', { name: 'Attach long' }).click()
  await expect(region(page, 'Run long')).toContainText('on memlens-128k')
  await page.getByRole('radio', { name: 'Summary' }).click()
  await expect(region(page, 'What differs in the settings')).toContainText('History length32K128K')
  await expect(page.getByText('Accuracy rests on a typed match')).toHaveText(/^short and long \(each\)/)
  await expect(region(page, 'Is the difference real?')).toContainText('Only 8 histories')
  const facets = region(page, 'Difference by facet')
  await expect(facets.getByRole('row', { name: /^Knowledge update/ })).toContainText('−100.0–0.1250.250')
  await expectAccessible(
    page,
    'comparison',
    'section[aria-label="Is the difference real?"], section[aria-label="Difference by facet"]',
  )

  await button(facets, '4 right only in A, of Knowledge update').click()
  await expect(page.getByText('4 of 8', { exact: true })).toBeVisible()
  await expect(region(page, 'Prediction of short').locator('mark')).toHaveText(['7001'])
  await expect(region(page, 'Prediction of long').locator('mark')).toHaveText(['1234'])

  const history = region(page, 'History')
  const lanesDrawn = history
    .getByRole('slider')
    .locator('g[data-tone]:has(> path[class*="sent"]:not([d=""]))')
  await expect(lanesDrawn).toHaveAttribute('data-tone', 'a')
  await expect(history).toContainText(/Session \d of 2/)
  await page.keyboard.press('Shift+b')
  await expect(history).toContainText(/Session \d of 5/)
  await expect(lanesDrawn).toHaveAttribute('data-tone', 'b')
  await expectAccessible(page, 'two histories', 'article, section[aria-label="History"]')

  await page.getByRole('checkbox', { name: 'Attach short' }).click()
  await expect(page).toHaveTitle(/^memlens-128k/)
  await expect(region(page, 'Run long')).toContainText('50.0%')
})
