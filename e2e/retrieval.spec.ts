import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expectAccessible } from './axe'
import { button, expect, prepareLaunch, region, test } from './kites'

// Synthetic. The question about the pet shares no word with its evidence, and two with something else.
const SAID = [
  'My tabby is called Miso.',
  'I cannot think of a name for my pet project.',
  'The new kite is red.',
]
const RECORDS = [
  {
    kind: 'history',
    id: 'ana',
    sessions: SAID.map((content, at) => ({ turns: [{ id: `t${at}`, content }] })),
  },
  {
    kind: 'question',
    id: 'pet',
    history: 'ana',
    text: 'What is the name of my pet?',
    answer: 'Miso',
    evidence: ['t0'],
  },
  {
    kind: 'question',
    id: 'kite',
    history: 'ana',
    text: 'What colour is the kite?',
    answer: 'red',
    evidence: ['t2'],
  },
]

test('a diff of full against bm25 leads to a miss that retrieval caused', async ({
  page,
  model,
  folder,
  cli,
}) => {
  model.script = ({ prompt }) =>
    prompt.includes('colour is the kite?') ? 'red' : (/called (\w+)/.exec(prompt)?.[1] ?? 'Rex')
  const file = join(folder, 'pets.jsonl')
  await writeFile(file, RECORDS.map((record) => JSON.stringify(record)).join('\n'))
  await page.getByLabel('Folder or file').fill(file)
  await page.keyboard.press('Enter')

  const dialog = await prepareLaunch(page, model)
  await dialog.getByRole('checkbox', { name: /^bm25 / }).check()
  await dialog.getByLabel('Top k').fill('1')
  await dialog.getByRole('checkbox', { name: /^hybrid / }).check()
  await expect(dialog.getByRole('group', { name: 'Embedding model' })).toBeVisible()
  await expectAccessible(page, 'the memories', '[role=dialog]')
  await dialog.getByRole('checkbox', { name: /^hybrid / }).uncheck()
  await button(dialog, 'Start').click()

  await button(page, 'Where they disagree 1').click()
  await expect(region(page, 'Prediction of scripted-full')).toContainText('Miso')
  const miss = region(page, 'Prediction of scripted-bm25')
  await expect(miss).toContainText('None of the evidence reached the prompt.')
  await expect(miss).toContainText('not retrieved')
  await expect(page.getByLabel('Evidence map').locator('[data-ranks] text')).toHaveText(['1'])
  await expect(page.getByText('retrieved at rank 1')).toBeVisible()
  await test.step('the cause stays in sight when the question fills its pane', async () => {
    await page.getByRole('heading', { level: 1 }).evaluate((heading) => {
      heading.style.height = '100vh'
    })
    await expect(miss.getByText('None of the evidence reached the prompt.')).toBeInViewport({ ratio: 1 })
  })

  await page.getByLabel('Filter questions').fill('')
  await page.getByRole('radio', { name: 'Summary' }).click()
  await expect(region(page, 'Retrieval of scripted-bm25').getByRole('row', { name: /^Top 1/ })).toContainText(
    '50.0%',
  )
  // B keeps to its side, although A has no such part.
  const leftOf = async (name: string) => (await region(page, name).boundingBox())?.x
  expect(await leftOf('Retrieval of scripted-bm25')).toBe(await leftOf('Outcomes of scripted-bm25'))
  expect((await cli('diff', 'scripted-full', 'scripted-bm25')).json).toMatchObject({
    both: 1,
    onlyA: 1,
    onlyB: 0,
  })
})
