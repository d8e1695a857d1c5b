import { expectAccessible } from './axe'
import { expect, test } from './fixtures'

// In the smallest window the most panes scroll, and each must be within the keyboard's reach.
test.use({ viewport: { width: 1280, height: 720 } })

test('no screen or dialog has a serious fault, in light or dark', async ({ page }) => {
  test.slow()
  const button = (name: string | RegExp) => page.getByRole('button', { name }).first()
  const region = (name: string) => page.getByRole('region', { name, exact: true })
  const show = (tab: string) => page.getByRole('radio', { name: tab, exact: true }).click()
  const dialog = page.getByRole('dialog')
  const check = (screen: string, reach: () => Promise<unknown>, within = 'html') =>
    test.step(screen, async () => {
      await reach()
      await expectAccessible(page, screen, within)
    })
  const checkDialog = async (name: string, open: () => Promise<unknown>) => {
    await check(
      name,
      async () => {
        await open()
        await expect(dialog).toBeVisible()
      },
      '[role=dialog]',
    )
    await page.keyboard.press('Escape')
    await expect(dialog).toBeHidden()
  }

  await check('first screen', () => expect(button('Try the demo')).toBeVisible())
  await check('two runs', async () => {
    await button('Try the demo').click()
    await expect(region('Prediction of demo-recent')).toBeVisible({ timeout: 90_000 })
    await expect(region('History').locator('[data-evidence]').first()).toBeVisible()
  })
  await check('summary of two runs', async () => {
    await show('Summary')
    await expect(page.getByRole('cell', { name: /only A/ }).first()).toBeVisible()
  })
  await check('summary of one run', async () => {
    await page.getByRole('checkbox', { name: 'Attach demo-recent' }).click()
    await expect(page.getByRole('cell', { name: /only A/ })).toHaveCount(0)
    await expect(page.getByRole('rowheader', { name: 'careful' }).first()).toBeVisible()
  })
  await check('one run', async () => {
    await show('Questions')
    await expect(region('Prediction of demo-full')).toBeVisible()
  })
  await checkDialog('launch', async () => {
    await button('Run…').click()
    await dialog.getByRole('heading', { name: 'What the model is shown' }).click()
    await expect(dialog.getByText('No call has to be paid for.')).toBeVisible()
  })
  await checkDialog('judge', () => button('Judge…').click())
  await checkDialog('gallery', () => page.keyboard.press('g'))
  await checkDialog('picture', () => button('Enlarge the picture').click())
  await checkDialog('subset', () => page.keyboard.press('s'))
  await checkDialog('palette', () => page.keyboard.press('ControlOrMeta+k'))
  await checkDialog('help sheet', () => page.keyboard.press('?'))
  await checkDialog('tags', () => page.keyboard.press('t'))
  await checkDialog('raw record', async () => {
    await button('Raw record').click()
    await expect(dialog).toContainText('question_id')
  })
  const menus = {
    'Manage demo-memlens-32k': [/^Rename/, /^Relocate/, /^Remove/],
    'Subsets and ids': [/^Paste a list/],
    Export: [/^Import/, /^Record external/],
  }
  for (const [menu, items] of Object.entries(menus)) {
    for (const name of items) {
      await checkDialog(name.source, async () => {
        await button(menu).press('Enter')
        await page.getByRole('menuitem', { name }).press('Enter')
      })
    }
  }
  await check('overview and audit', async () => {
    await show('Overview')
    await region('Audit')
      .getByText(/checks passed/)
      .click()
  })
  await check('conversations', async () => {
    await show('Conversations')
    await expect(page.getByLabel('Evidence map')).toBeVisible()
  })
  await check('search', async () => {
    await page.getByLabel('Search the conversations').fill('paint')
    await expect(page.getByRole('list', { name: 'Results' })).toBeVisible()
  })
  await check('no run, with audio', async () => {
    await button(/^demo-cue-mem/).click()
    await show('Questions')
    await page.getByLabel('Filter questions').fill('"usually get to work"')
    await expect(
      region('History').locator('[data-evidence=labelled]').getByLabel('Play the recording').first(),
    ).toBeVisible()
  })
  await check('video', async () => {
    await button(/^demo-m3eval/).click()
    await expect(region('History').locator('video')).not.toHaveJSProperty('videoWidth', 0)
  })
  await check('settings', async () => {
    await button('Settings').click()
    await expect(page.getByRole('list', { name: 'Connections' })).toBeVisible()
  })
  await checkDialog('connection', () => button('Add a connection').click())
})
