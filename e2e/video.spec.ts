import { copyFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { frameNumberOf, makeNumberedVideo, makePicture } from '../test/media-files'
import { startScriptedServer } from '../test/scripted-server'
import { expect, historyLine, pointOn, questionLine, test } from './history'

const HOUR_MS = 3_600_000

/** Reads the number off the pixels of the first element that matches, once it has any. */
async function numberOn(page: Page, selector: string): Promise<number | null> {
  const png = await page
    .locator(selector)
    .first()
    .evaluate((source: HTMLVideoElement) => {
      if (source.seeking || source.readyState < 2) return null
      const canvas = Object.assign(document.createElement('canvas'), { width: 128, height: 8 })
      canvas.getContext('2d')?.drawImage(source, 0, 0, 128, 8)
      return canvas.toDataURL().split(',')[1]
    })
  return png ? frameNumberOf(Buffer.from(png, 'base64')) : null
}

const expectFrame = (page: Page, number: number) => expect.poll(() => numberOn(page, 'video')).toBe(number)

const loneVideo = (video: string) => historyLine({ turns: [{ content: { video } }] })

test('a video opens at its evidence, steps by the frame, and shows the very frames that a model was sent', async ({
  page,
  folder,
  cli,
  add,
  open,
  history,
}) => {
  makeNumberedVideo(join(folder, 'film.mp4'), { frames: 300, fps: '30000/1001' })
  await add(
    historyLine({ turns: [{ startMs: 0, endMs: 10_010, content: { video: 'film.mp4' } }] }),
    questionLine('q1', { evidence: [{ startMs: 4004, endMs: 5000 }] }),
  )
  const server = await startScriptedServer(() => 'A')
  await cli('run', 'own', '--model', 'compatible/scripted', '--base-url', server.baseUrl, '--frames', '6')
  await server.close()
  const sent = await Promise.all(
    server.requests
      .flatMap(({ images }) => images)
      .map((url) => frameNumberOf(Buffer.from(url.split(',')[1], 'base64'))),
  )
  expect(sent).toHaveLength(6)

  await open('runs=1')
  await expectFrame(page, 120)
  await expect(history.getByText('frame 120')).toBeVisible()
  for (const [key, frame] of [
    ['.', 121],
    ['.', 122],
    [',', 121],
  ] as const) {
    await page.keyboard.press(key)
    await expectFrame(page, frame)
    await expect(history.getByText(`frame ${frame}`)).toBeVisible()
  }

  await page.keyboard.press('f')
  await expect(history).toHaveJSProperty('clientWidth', page.viewportSize()?.width)
  await expectFrame(page, 121)

  await history.getByRole('button', { name: 'Frames sent' }).click()
  for (const [at, frame] of sent.entries())
    expect(await numberOn(page, `[role="dialog"] button:nth-child(${at + 1}) img`)).toBe(frame)
  await page.getByRole('dialog').locator('img').nth(4).click()
  await expectFrame(page, sent[4])

  await page.keyboard.press('Escape')
  await expect(history.getByRole('button', { name: 'Fill the window' })).toBeVisible()
})

test('a week of 5,040 clips opens at the query time, and plays on across clips', async ({
  page,
  folder,
  add,
  open,
  history,
  map,
}) => {
  const startOf = (day: number, clip: number) => (day * 24 + 11) * HOUR_MS + clip * 30_000
  const days = Array.from({ length: 7 }, (_, day) => ({
    turns: Array.from({ length: 720 }, (_, clip) => ({
      startMs: startOf(day, clip),
      endMs: startOf(day, clip + 1),
      content: { video: `${day}-${clip}.mp4`, caption: `Scene ${day + 1}-${clip}` },
    })),
  }))
  makeNumberedVideo(join(folder, '3-360.mp4'), { frames: 300 })
  makeNumberedVideo(join(folder, '3-361.mp4'), { frames: 20, firstNumber: 1000 })
  await add(historyLine(...days), questionLine('q1', { cutoffMs: startOf(3, 360) + 28_000 }))
  await open()

  await expectFrame(page, 280)
  await expect(map).toHaveAttribute('aria-valuetext', 'Day 4, 14:00:28')
  await expect(history.getByRole('button', { name: 'Scene 4-360' })).toBeInViewport()
  await expect(history.getByText('After the cut-off')).toBeHidden()

  await history.getByRole('button', { name: 'Speed' }).click()
  await page.getByRole('menuitemradio', { name: '2×' }).click()
  await history.getByRole('button', { name: 'Play', exact: true }).click()
  // It plays to the end of the next clip, and stops at the first that is not there.
  await expect(history.getByText('This video is missing')).toBeVisible()
  await expect(history.getByText('3-362.mp4')).toBeVisible()
  await expectFrame(page, 1019)
  await expect(page.locator('video')).toHaveJSProperty('playbackRate', 2)
  await expect(history.getByText('After the cut-off')).toBeVisible()

  await history.getByRole('button', { name: 'Cut-off' }).click()
  await expectFrame(page, 280)
  await history.getByRole('button', { name: 'Zoom the map to this day' }).click()
  await map.click(await pointOn(map, 0.25))
  await expect(map).toHaveAttribute('aria-valuetext', /^Day 4, 12:(29|30)/)
})

test('a codec that the browser lacks is converted, and says so meanwhile', async ({
  page,
  folder,
  add,
  open,
  history,
}) => {
  makeNumberedVideo(join(folder, 'old.avi'), { firstNumber: 77, encoding: ['-c:v', 'mpeg4', '-q:v', '2'] })
  await add(loneVideo('old.avi'), questionLine('q1'))
  let release = () => {}
  const released = new Promise<void>((resolve) => {
    release = resolve
  })
  await page.route(/\/media\/1\/\w+$/, (route) => released.then(() => route.continue()))
  await open()
  await expect(history.getByText('Converting this video')).toBeVisible()
  release()
  await expectFrame(page, 77)
  await expect(history.getByText('0:00 / 0:03')).toBeVisible()
})

test('a broken video names its file and the remedy', async ({ folder, add, open, history }) => {
  await writeFile(join(folder, 'bad.mp4'), 'not a video')
  await add(loneVideo('bad.mp4'), questionLine('q1'))
  await open()
  await expect(history.getByText(/bad\.mp4 cannot be decoded .* Download it again/)).toBeVisible()
  await expect(history.getByRole('button', { name: 'Play', exact: true })).toBeDisabled()
})

test.describe('without ffmpeg', () => {
  test.use({
    workspace: async ({ workspace, folder }, use) => {
      makeNumberedVideo(join(folder, 'film.mp4'), { firstNumber: 5 })
      const { PATH } = process.env
      process.env.PATH = folder
      await use(workspace)
      process.env.PATH = PATH
    },
  })

  test('a video still plays, and says what is needed for its frames', async ({
    page,
    add,
    open,
    history,
  }) => {
    await add(loneVideo('film.mp4'), questionLine('q1'))
    await open()
    await expectFrame(page, 5)
    await expect(history.getByText(/needs ffprobe, which is not on the PATH. Install it with/)).toBeVisible()
  })
})

test('a clip in a chat plays in a dialog', async ({ page, folder, add, open, history }) => {
  makeNumberedVideo(join(folder, 'film.mp4'), { frames: 10 })
  const turns = [{ content: ['Look!', { video: 'film.mp4' }] }, { role: 'assistant', content: 'Lovely.' }]
  await add(historyLine({ turns }), questionLine('q1'))
  await open()
  await history.getByRole('button', { name: 'Play the video' }).click()
  await expectFrame(page, 9)
})

test('a history of timed pictures is stepped through', async ({ folder, add, open, history }) => {
  await makePicture(join(folder, '0.png'))
  for (const at of [1, 2]) await copyFile(join(folder, '0.png'), join(folder, `${at}.png`))
  const turns = [0, 1, 2].map((at) => ({ startMs: at * 5000, content: { image: `${at}.png` } }))
  await add(historyLine({ turns }), questionLine('q1', { cutoffMs: 7000 }))
  await open()
  await expect(history.getByText('2 / 3')).toBeVisible()
  await history.getByRole('button', { name: 'Next picture' }).click()
  await expect(history.getByText('After the cut-off')).toBeVisible()
})

test('a twin under another condition opens although the filter leaves it out', async ({
  page,
  cli,
  open,
}) => {
  await cli('add', 'resources/demo/m3eval', '--name', 'twins')
  const [{ id }] = (await cli('questions', 'twins')).json
  await open(new URLSearchParams({ where: `id:"${id}"` }).toString())
  const twins = page.getByRole('navigation', { name: 'The same question under other conditions' })
  const label = await twins.getByRole('button').first().innerText()
  await twins.getByRole('button', { name: label, exact: true }).click()
  await expect(twins.getByRole('button', { name: label, exact: true })).toBeHidden()
  await expect(twins.getByRole('button').first()).toBeVisible()
  await expect(page.getByText('1 of 84')).toBeVisible()
})
