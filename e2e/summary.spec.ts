import { readFile } from 'node:fs/promises'
import { expectAccessible } from './axe'
import { button, expect, kiteIn, region, rightAnswer, test } from './kites'

test('goes from the board to a run, and from its charts to their questions', async ({
  page,
  cli,
  model,
  addKites,
}) => {
  await addKites()
  const run = (name: string, ...more: string[]) =>
    cli('run', 'kites', '--name', name, '--model', `compatible/${name}`, '--base-url', model.baseUrl, ...more)
  model.script = (request) => (kiteIn(request) < 4 ? rightAnswer(request) : 'grey')
  await Promise.all([run('whole'), run('partial', '--limit', '4')])
  const query = page.getByRole('combobox', { name: /filter/i })
  const show = (tab: string) => page.getByRole('radio', { name: tab, exact: true }).click()

  await button(page, /^kites/)
    .first()
    .click()
  await show('Board')
  await expect(page.getByText('They differ in their questions')).toBeVisible()
  await button(page, 'All 2 runs').click()
  await page.getByRole('menuitemcheckbox', { name: 'partial' }).click()
  await expect(query).toHaveValue('runs.among:whole')
  await expect(region(page, '4 questions, no judge')).toBeHidden()
  await page.getByRole('menuitemcheckbox', { name: 'partial' }).click()
  await page.keyboard.press('Escape')
  await expect(query).toHaveValue('')
  await page.getByRole('checkbox', { name: 'Only the 4 questions that every run asked' }).click()
  await expect(region(page, '4 questions, no judge').getByRole('row', { name: /^1 .*75\.0%/ })).toHaveCount(2)
  await expectAccessible(page, 'the board', 'main')
  await button(page, 'Save as a table…').click()
  await page.getByRole('dialog').getByLabel('Format').selectOption('md')
  // The whole run has 50.0%.
  await expect(region(page, 'Preview')).toContainText(/\| whole[^\n]*75\.0%/)
  await page.keyboard.press('Escape')
  await button(page, 'Open 1 question').click()
  await expect(page.getByText('1 of 6')).toBeVisible()

  await page.goBack()
  await page.getByRole('checkbox', { name: /every run asked/ }).click()
  await button(region(page, '6 questions, no judge'), 'whole').click()
  // A look at the board does not cost the attached run.
  await show('Board')
  await expect(region(page, 'Score of whole')).toBeHidden()
  await show('Summary')
  await expect(region(page, 'Score of whole')).toBeVisible()
  await button(page, 'Slices').click()
  const byType = region(page, 'Accuracy by type')
  await byType.getByRole('button', { name: /^early: 75\.0%, 3\/4/ }).focus()
  await expectAccessible(page, 'the charts', 'main')
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await expect(query).toHaveValue('type:late')
  await expect(page.getByText('2 of 6')).toBeVisible()

  await page.goBack()
  await expect(byType).toBeInViewport()
  await byType.getByLabel('Facet', { exact: true }).selectOption('evidence-at')
  const saving = page.waitForEvent('download')
  await button(region(page, 'Accuracy by place of the evidence'), 'Save as SVG').click()
  const saved = await readFile(await (await saving).path(), 'utf8')
  for (const words of ['80-100%: 0.0%, 0/1', '95% intervals', 'dataset kites']) expect(saved).toContain(words)
  await region(page, 'Accuracy by place of the evidence and type')
    .getByRole('button', { name: /^80-100%, late/ })
    .click()
  await expect(query).toHaveValue('evidence-at:80-100% type:late')

  const [board, results] = await Promise.all([
    cli('board', 'kites', '--common'),
    cli('results', 'whole', '--by', 'type', '--diagnose'),
  ])
  expect(board.json.rankings).toMatchObject([{ questions: 4, rows: [{ rank: 1 }, { rank: 1 }] }])
  expect(results.json).toMatchObject({
    breakdown: {
      slices: [
        { values: ['early'], accuracy: 0.75 },
        { values: ['late'], accuracy: 0 },
      ],
    },
    diagnosis: { replies: { fresh: { replies: 6 } } },
  })
})
