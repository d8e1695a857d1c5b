import { join } from 'node:path'
import type { Route } from '@playwright/test'
import { makeNumberedVideo, makeWav } from '../test/media-files'
import { expect, historyLine, questionLine, test } from './history'

const HEAVY = /\/assets\/(wavesurfer|clip-player|chart)\b.*\.js$/

test('players and charts are fetched when first needed, and the next history before it is', async ({
  page,
  folder,
  cli,
  add,
  open,
  history,
}) => {
  makeWav(join(folder, 'voice.wav'))
  makeNumberedVideo(join(folder, 'film.mp4'), { frames: 10 })
  const contents = { text: 'Only words.', sound: { audio: 'voice.wav' }, film: { video: 'film.mp4' } }
  await add(
    ...Object.entries(contents).flatMap(([id, content]) => [
      { ...historyLine({ turns: [{ content }] }), id },
      questionLine(id, { history: id, type: id }),
    ]),
  )
  await cli('run', 'own', '--name', 'blind', '--model', 'baseline/lexical', '--memory', 'none')
  async function fetched() {
    const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
    return [...new Set(urls.flatMap((url) => HEAVY.exec(url)?.[1] ?? []))]
  }
  const readAhead = page.waitForRequest(
    (request) => request.url().endsWith('/questions.history') && request.postDataJSON().id === 'sound',
  )

  const held: Route[] = []
  await page.route('**/questions.history', (route) => held.push(route), { times: 1 })
  await open()
  await expect(history.getByText('Reading the history')).toBeVisible()
  await page.keyboard.press('?')
  await expect(page.getByRole('dialog')).toContainText('Next question')
  await expect.poll(() => held.length).toBe(1)
  await held[0].continue()
  await expect(page.getByRole('dialog'), 'the help sheet follows the screen').toContainText('Next evidence')
  await page.keyboard.press('Escape')

  await expect(history.getByText('Only words.')).toBeVisible()
  await readAhead
  expect(await fetched()).toEqual([])

  await page.keyboard.press('j')
  await expect.poll(fetched).toEqual(['wavesurfer'])
  await page.keyboard.press('j')
  await expect.poll(fetched).toEqual(['wavesurfer', 'clip-player'])

  await page.getByRole('button', { name: /^blind/ }).click()
  await page.getByRole('radio', { name: 'Summary', exact: true }).click()
  await page.getByRole('button', { name: 'Slices' }).click()
  await expect.poll(fetched).toEqual(['wavesurfer', 'clip-player', 'chart'])
})
