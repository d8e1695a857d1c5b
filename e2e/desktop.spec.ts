import { readFile, realpath, writeFile } from 'node:fs/promises'
import { hostname } from 'node:os'
import { join } from 'node:path'
import type { ElectronApplication, Page } from '@playwright/test'
import { FAILED, OPENED } from '../src-main/desktop/launch'
import { chooseFromMenu, expect, spyOn, test } from './desktop-fixtures'
import { openReport, saveButton } from './report'

const DEMO = join(__dirname, '..', 'resources', 'demo', 'memlens')

async function drop(page: Page, path: string) {
  const browser = await page.context().newCDPSession(page)
  const drag = (type: 'dragEnter' | 'dragOver' | 'drop') =>
    browser.send('Input.dispatchDragEvent', {
      type,
      x: 100,
      y: 300,
      data: { items: [], files: [path], dragOperationsMask: 1 },
    })
  await drag('dragEnter')
  await drag('dragOver')
  await drag('drop')
}

/** Stands in for the person at the save dialog. The function returned gives the path that it proposed. */
async function saveNextAs(app: ElectronApplication, path: string) {
  const dialog = await app.evaluateHandle(({ webContents }, path) => {
    const dialog = {}
    webContents.getAllWebContents()[0].session.once('will-download', (_, item) => {
      Object.assign(dialog, item.getSaveDialogOptions())
      item.setSavePath(path)
    })
    return dialog
  }, path)
  return async () => (await dialog.jsonValue()).defaultPath
}

test('menus, dialogs, dropping and revealing', async ({ open, runToEnd, cli, folder }) => {
  const { app, page } = await open()
  const path = page.getByLabel('Folder or file')
  const count = page.getByLabel('Matching questions')
  const revealed = await spyOn(app, 'shell.showItemInFolder')

  await test.step('choose a path in the system dialog', async () => {
    const dialogs = await spyOn(app, 'dialog.showOpenDialog', { filePaths: [folder] })
    await page.getByRole('button', { name: 'Choose a folder' }).click()
    await expect(path).toHaveValue(folder)
    await page.getByRole('button', { name: 'Choose a file' }).click()
    await expect.poll(dialogs).toEqual([{ properties: ['openDirectory'] }, { properties: ['openFile'] }])
  })

  await test.step('right-click a field', async () => {
    const popups = await spyOn(app, 'Menu.prototype.popup')
    await path.click({ button: 'right' })
    await expect.poll(popups).toHaveLength(1)
  })

  await test.step('get around by the menu', async () => {
    const steps = { settings: /settings/, add: /add/, back: /settings/, forward: /add/ }
    for (const [command, address] of Object.entries(steps)) {
      await chooseFromMenu(app, command)
      await expect(page).toHaveURL(address)
    }
  })

  await test.step('drop a folder on another screen', async () => {
    await chooseFromMenu(app, 'settings')
    await expect(path).toBeHidden()
    await drop(page, DEMO)
    await expect(path).toHaveValue(DEMO)
    await page.keyboard.press('Enter')
    await expect(count).toHaveText('24 of 24')
  })

  await test.step("reveal the dataset's folder and a picture, and nothing that the page names", async () => {
    await chooseFromMenu(app, 'reveal-dataset')
    await expect.poll(revealed).toEqual([DEMO])
    await page.locator('button:has(img[src^="/media/"])').first().click()
    await page.getByRole('dialog').getByRole('button', { name: 'Show in folder' }).click()
    const named = await page.getByRole('dialog').locator('code').innerText()
    const picture = await realpath(join(DEMO, 'release_images', named))
    await expect.poll(revealed).toEqual([DEMO, picture])
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click()

    for (const target of [folder, { dataset: 1, mediaId: folder }, { savedId: 0 }]) {
      await expect(page.evaluate((target) => window.desktop.reveal(target), target)).rejects.toThrow()
    }
    expect(await revealed()).toHaveLength(2)
  })

  await test.step('save a report, and reveal it', async () => {
    const [{ name }] = (await cli('datasets')).json
    await cli('run', name, '--model', 'baseline/random', '--memory', 'none', '--name', 'chance')
    const report = join(folder, 'kept.html')
    const proposedPath = await saveNextAs(app, report)
    await page.getByRole('checkbox', { name: 'Attach chance' }).click()
    await openReport(page)
    await saveButton(page).click()
    await page
      .getByRole('listitem')
      .filter({ hasText: 'Saved kept.html' })
      .getByText('Show in folder')
      .click()
    await expect.poll(revealed).toContain(report)
    expect(await proposedPath()).toMatch(/chance.*\.html$/)
    expect(await readFile(report, 'utf8')).toContain('chance')
  })

  await test.step('a second launch brings this window forward', async () => {
    const window = await app.browserWindow(page)
    await window.evaluate((window) => window.hide())
    expect(await runToEnd()).toEqual({ output: `${OPENED}\n`, code: 0 })
    await expect.poll(() => window.evaluate((window) => window.isVisible())).toBe(true)
    expect(app.windows()).toHaveLength(1)
  })
})

test('content cannot lead the window away, open another, gain permissions or use the bridge', async ({
  open,
}) => {
  const { app, page } = await open()
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined'])
  expect(
    await app.evaluate(({ webContents }) => webContents.getAllWebContents()[0].getLastWebPreferences()),
  ).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied')

  const home = page.url()
  const webLink = home.replace('http:', 'https:')
  const questions = await spyOn(app, 'dialog.showMessageBox', { response: 1 })
  const openedOutside = await spyOn(app, 'shell.openExternal')
  await page.evaluate((url) => void window.open(url), home.replace('127.0.0.1', 'localhost'))
  await page.evaluate((url) => location.assign(url), webLink)
  await expect.poll(questions).toMatchObject([{ detail: webLink }])
  expect(await openedOutside()).toEqual([])

  await spyOn(app, 'dialog.showMessageBox', { response: 0 })
  await page.evaluate((url) => void window.open(url), webLink)
  await expect.poll(openedOutside).toEqual([webLink])
  expect(app.windows().map((window) => window.url())).toEqual([home])

  await page.goto(new URL('/api/desktop.host', home).href)
  await expect(page.evaluate(() => window.desktop.choosePath('folder'))).rejects.toThrow(
    'Only the app itself',
  )
})

test('a server opens in a window of its own, with no local paths if it is remote', async ({
  open,
  server,
  folder,
}) => {
  const { app, page } = await open({ workspace: join(folder, 'local'), node: process.execPath })
  // From here on, the server's machine is another than the window's.
  await app.evaluate(() => {
    process.getBuiltinModule('node:os').hostname = () => 'a laptop'
  })
  await chooseFromMenu(app, 'attach')
  const attach = async (address: string) => {
    await page.getByLabel('Address').fill(address)
    await page.keyboard.press('Enter')
  }
  await attach(`${server.url}stale`)
  await expect(page.getByRole('alert')).toHaveText(/^No MemScope accepts that address/)
  const opening = app.waitForEvent('window')
  await attach(server.url)
  const remote = await opening
  await expect(page.getByRole('dialog')).toBeHidden()

  await expect(remote.getByText('A path on the machine where MemScope runs.')).toBeVisible()
  await expect(remote.getByRole('button', { name: 'Choose a folder' })).toBeHidden()
  await drop(remote, DEMO)
  await expect(remote.getByRole('listitem').getByText('cannot read memlens')).toBeVisible()
  await expect(remote.evaluate(() => window.desktop.reveal({ dataset: 1 }))).rejects.toThrow('on the server')
  const window = await app.browserWindow(remote)
  expect(await window.evaluate((window) => window.getTitle())).toContain(`on ${hostname()}`)
  expect(
    await app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('reveal-dataset').enabled),
  ).toBe(false)
})

test('a window comes back at its size and zoom, on a display that is still there', async ({
  open,
  server,
}) => {
  const launch = { address: server.url }
  const first = await open(launch)
  await chooseFromMenu(first.app, 'zoom-in')
  const left = await first.app.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    window.setSize(950, 600)
    return window.webContents.getZoomFactor()
  })
  expect(left).toBeGreaterThan(1)
  const file = join(await first.app.evaluate(({ app }) => app.getPath('userData')), 'placement.json')
  await first.app.close()

  const saved = JSON.parse(await readFile(file, 'utf8'))
  await writeFile(file, JSON.stringify({ ...saved, bounds: { ...saved.bounds, x: 30_000 } }))
  const { app, page } = await open(launch)
  const { bounds, zoom, display } = await app.evaluate(({ BrowserWindow, screen }) => {
    const [window] = BrowserWindow.getAllWindows()
    const bounds = window.getBounds()
    return { bounds, zoom: window.webContents.getZoomFactor(), display: screen.getDisplayMatching(bounds) }
  })
  expect(bounds).toMatchObject({ width: 950, height: 600 })
  expect(bounds.x + bounds.width).toBe(display.workArea.x + display.workArea.width)
  expect(zoom).toBeCloseTo(left)
  // This server is on the window's own machine.
  await expect(page.getByRole('button', { name: 'Choose a folder' })).toBeVisible()
})

test('a core that cannot start ends the app with its reason', async ({ runToEnd }) => {
  expect(await runToEnd({ workspace: __filename, node: process.execPath })).toEqual({
    output: expect.stringContaining(`${FAILED}The workspace ${__filename} cannot be opened`),
    code: 1,
  })
})
