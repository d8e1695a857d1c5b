import { readFile } from 'node:fs/promises'
import { expectAccessible } from './axe'
import { button, expect, kiteIn, region, rightAnswer, test } from './kites'

test('a researcher reviews a judged run by keyboard, and corrects a gold answer', async ({
  page,
  cli,
  model,
  addKites,
}) => {
  test.slow()
  await addKites()
  // The model calls kites 3, 5 and 6 teal. The judge passes a reply that the gold repeats.
  const replyTo = (asked) => ([3, 5, 6].includes(kiteIn(asked)) ? 'teal' : rightAnswer(asked))
  model.script = (asked) =>
    asked.prompt.includes('"score"')
      ? `{"score": ${Number(asked.prompt.split(replyTo(asked)).length > 2)}}`
      : replyTo(asked)
  const judged = ['--judge', 'compatible/judge', '--judge-base-url', model.baseUrl]
  await Promise.all([
    cli(
      'run',
      'kites',
      '--name',
      'judged',
      '--model',
      'compatible/m',
      '--base-url',
      model.baseUrl,
      ...judged,
    ),
    cli('run', 'kites', '--name', 'other', '--model', 'baseline/lexical'),
  ])
  await page.getByRole('button', { name: /^judged/ }).click()

  const press = (key: string) => page.keyboard.press(key)
  const dialog = page.getByRole('dialog')
  const card = region(page, 'Prediction of judged')
  const bar = region(page, 'Run judged')
  const expectKite = (kite: number) =>
    expect(page.getByRole('heading', { level: 1 })).toHaveText(`What colour is kite ${kite}?`)
  const enter = async (text: string) => {
    await expect(dialog).toBeVisible()
    await page.keyboard.type(text)
    await press('Enter')
    await expect(dialog).toBeHidden()
  }

  await test.step('tag, note and override a miss, which leaves the view but keeps its place', async () => {
    await button(bar, '3 wrong').click()
    await expectKite(3)
    await press('l')
    await expectKite(5)
    await press('t')
    await enter('made')
    await expect(card.getByRole('list', { name: 'Error tags' })).toHaveText('made-up')
    await press('a')
    await enter('Close to purple.')
    await press('c')
    await expect(card).toContainText('correct, in place of wrong')
    await expect(card).toContainText('Judged by compatible/judge')
    await expect(bar).toContainText(/50\.0%.*leaves out 1 override/)
    await expect(page.getByText('outside the filter')).toBeVisible()
    await press('l')
    await expectKite(6)
  })

  await test.step('undo goes back step by step', async () => {
    await press('Control+z')
    await expectKite(5)
    await expect(card).not.toContainText('Your verdict')
    await expect(card).toContainText('Close to purple.')
    await press('Control+z')
    await expect(card).not.toContainText('Close to purple.')
    await press('c')
    await expect(button(bar, '2 wrong')).toBeVisible()
  })

  await test.step('confirm the rest, and correct a gold', async () => {
    await press('o')
    await expect(dialog.getByRole('option').first()).toHaveText('Confirm the verdict2 predictions')
    await enter('')
    await press('h')
    await expectKite(3)
    await press('Shift+G')
    await dialog.getByLabel('Right answer').fill('teal')
    await dialog.getByLabel('Reason').fill('It was repainted.')
    await expectAccessible(page, 'the gold dialog', '[role="dialog"]')
    await enter('')
    await expect(card).toContainText(/With the overlay\s*pending/)
    await expectAccessible(page, 'a reviewed question', 'article')
  })

  await test.step('the summary has the judge see the corrected key', async () => {
    await button(bar, '2 wrong').click()
    await page.getByRole('radio', { name: 'Summary' }).click()
    const overlay = region(page, 'Gold overlay')
    await button(overlay, 'Ask judge').click()
    await expect(overlay.getByRole('row', { name: /^Accuracy/ }).first()).toContainText(/66\.7%.*83\.3%/)
    const agreement = region(page, 'Agreement with you')
    await expect(agreement).toContainText('agree on 66.7% of 3')
    await expectAccessible(page, 'the review', 'div:has(> [aria-label="Gold overlay"])')
    await button(agreement, '1').click()
    await expectKite(5)
  })

  await test.step('the overlay is exported, and imported again', async () => {
    await button(page, 'Review').click()
    await page.getByRole('menuitem', { name: 'Show the gold overlay…' }).click()
    const [download] = await Promise.all([page.waitForEvent('download'), button(dialog, 'Export').click()])
    await button(dialog, 'Take q3 out of the overlay').click()
    await expect(dialog).toContainText('The overlay is empty')
    // As PowerShell would pass it on.
    const buffer = Buffer.from(`\ufeff${await readFile(await download.path(), 'utf8')}`, 'utf16le')
    await dialog
      .locator('input[type="file"]')
      .setInputFiles({ name: 'kites.json', mimeType: 'application/json', buffer })
    await expect(dialog).toContainText('1 applied')
    await expect(dialog).toContainText('It was repainted.')
    await expectAccessible(page, 'the overlay', '[role="dialog"]')
    await button(dialog, 'Done').click()
  })

  await test.step('a tag is renamed, and with two runs the keys act on the chosen one', async () => {
    await button(page, 'Review').click()
    await page.getByRole('menuitem', { name: 'Edit the error tags…' }).click()
    await dialog.getByLabel('Name of made-up').fill('invented')
    await press('Enter')
    await expect(dialog.getByLabel('Name of invented')).toBeVisible()
    await expectAccessible(page, 'the error tags', '[role="dialog"]')
    await button(dialog, 'Done').click()
    await expect(card).toContainText('invented')

    await page.getByRole('checkbox', { name: 'Attach other' }).click()
    await expect(card).toContainText('reviewing')
    await press('b')
    const other = region(page, 'Prediction of other')
    await expect(other).toContainText('reviewing')
    await press('i')
    await expect(other).toContainText(/Your verdict wrong/)
    await expect(card).toContainText(/Your verdict correct/)
  })
})
