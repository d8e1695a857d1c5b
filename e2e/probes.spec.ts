import { expectAccessible } from './axe'
import { button, expect, region, rightAnswer, test } from './kites'

test('a miss shows its facts, and a probe of the misses is priced, run and read', async ({
  page,
  model,
  addKites,
  cli,
}) => {
  // Right exactly when the kite is in the prompt, which under this memory holds for the last two.
  model.script = (request) =>
    request.prompt.includes(` is ${rightAnswer(request)}.`) ? rightAnswer(request) : 'grey'
  await addKites()
  const endpoint = ['--model', 'compatible/scripted', '--base-url', model.baseUrl, '--price', '1000,0']
  await cli('run', 'kites', ...endpoint, '--name', 'short', '--memory', 'recent', '--top-k', '2')
  await page.goto(new URL('#/explore?dataset=1&runs=1&where=run.outcome:wrong', page.url()).href)
  const card = region(page, 'Prediction of short')
  await expect(region(card, 'Cause')).toContainText('Session 1, turn 2 not sent: left out by the memory')

  await button(page, 'Probe…').click()
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('checkbox', { name: 'Oracle history' })).toBeDisabled()
  await dialog.getByRole('checkbox', { name: 'No history' }).click()
  await expect(dialog.getByRole('row', { name: 'In all' })).toHaveText(/In all12~[\d,]+\$\d/)
  await expectAccessible(page, 'the probe dialog', '[role=dialog]')
  expect(model.requests).toHaveLength(6)
  await button(dialog, 'Probe').click()

  const recovered = page.getByRole('row', { name: 'Recovered with evidence only' })
  await expect(recovered.getByRole('cell')).toHaveText(['4', '4 100.0%', '0 0.0%', 'no test 1 history'])
  await expectAccessible(page, 'the findings', '[aria-label="Asked again"]')
  await expect(page.getByRole('list', { name: 'Runs' }).getByRole('listitem')).toContainText([
    'short',
    'control2 / 6 in a probe',
    'evidence-only6 / 6 in a probe',
  ])
  await recovered.getByRole('button').nth(1).click()
  await expect(card.getByRole('list', { name: 'Probes' }).getByRole('listitem')).toContainText([
    'Recovered with evidence only',
    'Still missed on an unchanged rerun',
  ])
  await expectAccessible(page, 'the card', '[aria-label="Prediction of short"]')

  const { code, json } = await cli('probe', 'short', '--with', 'no-history', '--where', 'run.outcome:wrong')
  expect([code, json.probes[1].broken]).toMatchObject([0, { questions: 2, probe: 2, control: 0 }])
  await expect(card).toContainText('Still missed with no history')
})
