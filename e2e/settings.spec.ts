import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import type { Script } from '../test/scripted-server'
import { expectAccessible } from './axe'
import { button, expect, prepareLaunch, region, rightAnswer, test } from './kites'

const KEY = 'sk-made-up-4f9a1c77e2'
const WRONG_KEY = 'sk-made-up-0000000000'
const EXPORTED_KEY = 'sk-made-up-in-the-shell'

/** Like some real servers, it repeats a key that it refuses. */
const wantsKey: Script = (request) => {
  const { authorization } = request.headers
  if (authorization !== `Bearer ${KEY}`) return { status: 401, message: `Incorrect key: ${authorization}` }
  if (!request.path.endsWith('/models')) return rightAnswer(request)
  return { status: 200, body: { data: [{ id: 'small', max_model_len: 8192 }, { id: 'large' }] } }
}

/** Gathers all that the core says to the page. */
async function overhear(page: Page): Promise<string[]> {
  const heard: string[] = []
  await page.route('**/api/**', async (route) => {
    const response = await route.fetch()
    heard.push(await response.text())
    await route.fulfill({ response })
  })
  return heard
}

test.beforeAll(() => {
  process.env.MOONSHOT_API_KEY = EXPORTED_KEY
})
test.afterAll(() => {
  delete process.env.MOONSHOT_API_KEY
})
test.afterEach(({ page }) => page.unrouteAll({ behavior: 'ignoreErrors' }))

test('a key is tested, saved, used and removed, and never comes back', async ({
  page,
  model,
  addKites,
  workspace,
}) => {
  model.script = wantsKey
  await addKites()
  const heard = await overhear(page)
  const connections = page.getByRole('list', { name: 'Connections' }).getByRole('listitem')
  await button(page, 'Settings').click()
  await expect(connections.filter({ hasText: 'Moonshot' })).toContainText('Key from MOONSHOT_API_KEY')

  await button(page, 'Add a connection').click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Base URL').fill(model.baseUrl)
  await dialog.getByLabel('Key', { exact: true }).fill(WRONG_KEY)
  await button(dialog, 'Test').click()
  await expect(dialog.getByRole('alert')).toContainText('Incorrect key')
  await dialog.getByLabel('Key', { exact: true }).fill(KEY)
  await button(dialog, 'Save').click()

  const saved = connections.filter({ hasText: model.baseUrl })
  await expect(saved).toContainText('Key saved in Settings')
  await button(saved, 'Test').click()
  await expect(saved).toContainText('Connected. The server lists 2 models.')
  await button(saved, 'List models').click()
  await expect(saved.getByRole('listitem')).toHaveText(['large', 'small8,192 tokens'])
  await button(saved, 'Change key…').click()
  await expect(dialog.getByLabel('Key', { exact: true })).toHaveValue('')
  await button(dialog, 'Cancel').click()

  await page.goBack()
  const asked = model.requests.length
  await prepareLaunch(page, model)
  await expect(dialog).toContainText('Key saved in Settings')
  await expect(dialog).toContainText('Costunknown')
  expect(model.requests).toHaveLength(asked)
  await button(dialog, "List the server's models").click()
  await button(dialog, 'small').click()
  await button(dialog, 'Start').click()
  await expect(button(region(page, 'Run small-full'), '6 correct')).toBeVisible()

  await button(page, 'Settings').click()
  await button(page, 'Run the checks').click()
  const doctor = region(page, 'Doctor')
  await expect(doctor.getByRole('listitem', { name: 'Database' })).toContainText('Intact')
  await expect(doctor).toContainText(`${model.baseUrl}, key from Settings`)
  await expectAccessible(page, 'the doctor', '[aria-label="Doctor"]')

  const files = await readdir(workspace, { recursive: true, withFileTypes: true })
  const stored = await Promise.all(
    files
      .filter((file) => file.isFile())
      .map(({ parentPath, name }) => readFile(join(parentPath, name), 'latin1')),
  )
  for (const texts of [heard, stored]) {
    expect(texts.join()).toContain(model.baseUrl)
    for (const key of [KEY, WRONG_KEY, EXPORTED_KEY]) expect(texts.join()).not.toContain(key)
  }

  await button(saved, 'Remove').click()
  await button(dialog, 'Remove').click()
  await expect(connections.filter({ hasText: 'Moonshot' })).toBeVisible()
  await expect(saved).toHaveCount(0)
})

test('an address that holds a key cannot be saved', async ({ page, model }) => {
  await button(page, 'Settings').click()
  await button(page, 'Add a connection').click()
  await page.getByLabel('Base URL').fill(`${model.baseUrl}?key=${KEY}`)
  await expect(page.getByRole('alert')).toContainText('Base URL must not hold a password or a query')
  await expect(button(page, 'Save')).toBeDisabled()
})
