import { filmFile, filmQuestion, namesFrames } from '../test/films'
import { startScriptedServer } from '../test/scripted-server'
import { expectAccessible } from './axe'
import { expect, test } from './fixtures'
import { button } from './kites'

test('a zoom path and model-written captions are read beside the video', async ({ page, cli, folder }) => {
  const model = await startScriptedServer((request) => {
    if (request.body.model === 'eyes') return namesFrames(request)
    if (request.prompt.includes('round 2')) return 'DONE'
    return request.prompt.includes('round 1') ? 'A bird comes in here.\nZOOM 0:20 to 0:24' : 'at dusk'
  })
  try {
    const evidence = [{ startMs: 21_000, endMs: 22_000 }]
    await cli('add', filmFile(folder, filmQuestion('q', { evidence })), '--name', 'film')
    const { json } = await cli(
      ...['run', 'film', '--model', 'compatible/m', '--base-url', model.baseUrl, '--memory', 'zoom,captions'],
      ...['--frames', '8', '--zoom-rounds', '2', '--caption-seconds', '10', '--caption-frames', '1'],
      ...['--captioner', 'compatible/eyes', '--captioner-base-url', model.baseUrl],
    )
    expect(json.runs.map(({ accuracy }) => accuracy)).toEqual([1, 1])
  } finally {
    await model.close()
  }

  await page.goto(new URL('#/explore?dataset=1&runs=1,2', page.url()).href)
  await page.reload()
  await expect(page.locator('[data-zoom] text')).toHaveText(['1'])
  await expect(page.getByText('model-written, by compatible/eyes')).toHaveCount(4)
  await expect(page.getByText('Shows frame25.')).toBeVisible()

  await button(page, 'Zoom path').click()
  const round = page.getByRole('region', { name: 'Round 1' })
  await expect(round).toContainText('A bird comes in here.')
  await expect(round.getByRole('button')).toHaveText([/0:21/, /0:23/])
  await expectAccessible(page, 'zoom path', '[role=dialog]')
  await round.getByRole('button').first().click()
  await expect(page.getByRole('slider', { name: 'Evidence map' })).toHaveAttribute('aria-valuetext', '0:21')
})
