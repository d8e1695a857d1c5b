import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { startCli } from '../test/cli'
import { type ScriptedServer, stall } from '../test/scripted-server'
import { button, expect, kiteIn, prepareLaunch, region, rightAnswer, test } from './kites'
import { openReport, savedText } from './report'

const ONE_AT_A_TIME = { 'Speed and spending': { Concurrency: '1' } }

const bar = (page: Page, name = 'scripted-full') => region(page, `Run ${name}`)
const query = (page: Page) => page.getByPlaceholder(/^Filter by/)
const showSummary = (page: Page) => page.getByRole('radio', { name: 'Summary' }).click()
const served = (model: ScriptedServer) => ['--model', 'compatible/scripted', '--base-url', model.baseUrl]

async function launch(...args: Parameters<typeof prepareLaunch>) {
  await button(await prepareLaunch(...args), 'Start').click()
}

/** Answers rightly, but keeps one kite waiting until the function returned is called. */
function hold(model: ScriptedServer, kite: number): () => void {
  let release = () => {}
  const released = new Promise<void>((resolve) => {
    release = resolve
  })
  model.script = async (request) => {
    if (kiteIn(request) === kite) await released
    return rightAnswer(request)
  }
  return release
}

test.beforeEach(({ addKites }) => addKites())

test('the offline baseline needs no choices, and the form says what a server lacks', async ({
  page,
  cli,
  model,
}) => {
  await button(page, 'Run…').click()
  await expect(page.getByRole('dialog')).toContainText('No call has to be paid for')
  await page.keyboard.press('Enter')

  await expect(bar(page, 'lexical-full')).toContainText('not the official score')
  const { json } = await cli('results', 'lexical-full')
  expect(json.total).toBe(6)
  await expect(bar(page, 'lexical-full')).toContainText(json.headline.text)

  const dialog = await prepareLaunch(page, model)
  const forecast = dialog.getByRole('complementary')
  await dialog.getByRole('radio', { name: 'Request' }).click()
  await dialog.getByLabel('Base URL').clear()
  await expect(forecast).toContainText("needs its server's address")
  await dialog.getByLabel('Base URL').fill(model.baseUrl)
  await expect(forecast).toContainText('What colour is kite 1?')
})

test('a run is estimated, followed live, paused and resumed without asking twice', async ({
  page,
  model,
}) => {
  const release = hold(model, 3)
  const dialog = await prepareLaunch(page, model, ONE_AT_A_TIME)
  await expect(dialog).toContainText('Costunknown')
  await dialog.getByLabel('Input price').fill('100')
  await dialog.getByLabel('Output price').fill('1000')
  await expect(dialog).toContainText(/Cost\$0\.\d+ – \$\d/)
  await dialog.getByRole('radio', { name: 'Request' }).click()
  await button(dialog, 'Next question').click()
  await expect(dialog).toContainText('What colour is kite 2?')
  const previewed = await dialog.getByRole('complementary').textContent()
  expect(model.requests).toEqual([])
  await button(dialog, 'Start').click()

  await expect(bar(page)).toContainText('2 / 6 correct, incomplete')
  await expect(bar(page)).toContainText('Running, 2 of 6 done · 100.0% of 2 scored so far')
  await expect(bar(page)).toContainText('cost $0.04')
  await model.received(3)
  for (const line of model.requests[1].prompt.split('\n')) expect(previewed).toContain(line)

  await button(bar(page), 'Pause').click()
  await expect(bar(page)).toContainText('Finishing the calls in flight')
  release()
  await expect(bar(page)).toContainText('Paused, 3 of 6 done')
  await button(bar(page), 'Resume').click()
  await expect(button(bar(page), '6 correct')).toBeVisible()
  expect(model.requests.map(kiteIn)).toEqual([1, 2, 3, 4, 5, 6])

  await page.reload()
  await button(page, 'Run…').click()
  await expect(dialog.getByLabel('Base URL')).toHaveValue(model.baseUrl)
  await expect(dialog).toContainText('Concurrency: 1')
  await expect(dialog).toContainText('6 replies, not paid for again')
})

test('a cancelled run asks before it goes on with a changed dataset', async ({ page, model, addKites }) => {
  const release = hold(model, 2)
  await launch(page, model, ONE_AT_A_TIME)
  await model.received(2)
  await button(bar(page), 'Cancel').click()
  await expect(bar(page)).toContainText('Paused, 1 of 6 done')

  release()
  await addKites('Good morning.')
  await expect(bar(page)).toContainText('the dataset has changed')
  await button(bar(page), 'Resume').click()
  await expect(page.getByRole('dialog')).toContainText('mixes two versions')
  expect(model.requests).toHaveLength(2)
  await button(page, 'Resume on the changed dataset').click()
  await expect(button(bar(page), '6 correct')).toBeVisible()
})

test('a refused key pauses the run with its reason, and scores nothing', async ({ page, model }) => {
  model.script = () => ({ status: 401, message: 'That key was revoked' })
  await launch(page, model)
  await expect(bar(page)).toContainText(/Paused: .*That key was revoked/)
  await expect(bar(page)).toContainText('0 / 6 correct, incomplete')
  await expect(button(bar(page), '6 pending')).toBeVisible()

  await button(page, 'Export').click()
  await page.getByRole('menuitem', { name: /^Bundle/ }).click()
  await expect(page.getByRole('dialog')).toContainText('6 questions are still pending')
  await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()])

  model.script = rightAnswer
  await button(bar(page), 'Resume').click()
  await expect(button(bar(page), '6 correct')).toBeVisible()
  await expect(bar(page)).not.toContainText('revoked')
})

test('a run stops at its spending cap, and goes on under a higher one', async ({ page, model }) => {
  const dialog = await prepareLaunch(page, model, {
    Generation: { 'Output limit': '10' },
    'Speed and spending': { Concurrency: '1', 'Spending cap': '0,25' },
  })
  await expect(dialog).toContainText('Spending cap must be a number.')
  await expect(button(dialog, 'Start')).toBeDisabled()
  await dialog.getByLabel('Spending cap').fill('0.25')
  await dialog.getByLabel('Input price').fill('0')
  await dialog.getByLabel('Output price').fill('10000')
  await expect(dialog).toContainText('It may pause at the spending cap of $0.25')
  await button(dialog, 'Start').click()

  await expect(bar(page)).toContainText(/Paused: .*spending cap/)
  await button(bar(page), 'Resume').click()
  await expect(dialog).toContainText('Spent so far: $0.20')
  await dialog.getByLabel('Spending cap').fill('1')
  await button(dialog, 'Resume').click()
  await expect(bar(page)).toContainText(/6 correct.*cost \$0\.60/)
})

test('failed questions are listed, and only they are retried', async ({ page, model }) => {
  model.script = (request) =>
    kiteIn(request) === 5 ? { status: 400, message: 'Bad luck' } : rightAnswer(request)
  await launch(page, model)
  await expect(button(bar(page), 'Retry failed')).toBeVisible()
  await expect(bar(page)).toContainText('5 / 6 correct, incomplete')
  await button(bar(page), '1 failed').click()
  await expect(query(page)).toHaveValue('run.outcome:failed')
  await showSummary(page)
  await expect(region(page, 'Outcomes')).toContainText('Bad luck')
  await expect(page.getByText('picks questions by their results')).toBeVisible()

  const asked = model.requests.length
  model.script = rightAnswer
  await button(bar(page), 'Retry failed').click()
  await expect(button(bar(page), '6 correct')).toBeVisible()
  expect(model.requests.slice(asked).map(kiteIn)).toEqual([5])
})

test('a filter on results launches exactly its questions, as does its command', async ({
  page,
  model,
  cli,
}) => {
  model.script = (request) => (kiteIn(request) % 3 ? rightAnswer(request) : 'black')
  await launch(page, model)
  await expect(button(bar(page), '4 correct')).toBeVisible()
  await button(bar(page), '2 wrong').click()

  await button(page, 'Run…').click()
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('radio', { name: 'In view 2' })).toBeChecked()
  await dialog.getByRole('checkbox', { name: /^full/ }).click()
  await dialog.getByRole('checkbox', { name: /^evidence/ }).click()
  await dialog.getByRole('radio', { name: 'Command' }).click()
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await button(dialog, 'Copy the command').click()
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^memscope run kites .* --where id:q3,q6 --memory evidence --workspace /)
  await button(dialog, 'Start').click()

  await expect(button(bar(page, 'scripted-evidence'), '2 wrong')).toBeVisible()
  await expect(query(page)).toHaveValue('')
  const { rows, warnings } = (await cli('results', 'scripted-evidence')).json
  expect(rows).toMatchObject([{ id: 'q3' }, { id: 'q6' }])
  expect(warnings[0]).toContain('picked by their results (run.outcome:wrong)')
})

test('running again with changes compares the two, and each count opens its rows', async ({
  page,
  model,
}) => {
  model.script = (request) => (kiteIn(request) === 6 ? 'black' : rightAnswer(request))
  await launch(page, model)
  await expect(bar(page)).toContainText('83.3% accuracy')

  model.script = (request) => (kiteIn(request) > 3 ? rightAnswer(request) : 'black')
  await button(page, 'More for scripted-full').click()
  await page.getByRole('menuitem', { name: 'Run again with changes…' }).click()
  await page.getByRole('heading', { name: 'Prompt templates' }).click()
  await page.getByLabel('Wording').fill('Answer like a pirate.')
  await button(page, 'Start').click()
  await expect(bar(page, 'scripted-full-2')).toContainText('50.0% accuracy')
  expect(model.requests.at(-1)?.prompt).toContain('Answer like a pirate.')

  await showSummary(page)
  await expect(region(page, 'Score of scripted-full')).toContainText('95% interval 43.6% to 97.0%')
  await expect(region(page, 'What differs in the settings')).toContainText('edited by the researcher')
  const paired = region(page, 'Question by question')
  await expect(paired.getByRole('cell').getByRole('button')).toHaveText([
    '2 both',
    '3 only A',
    '1 only B',
    '0 neither',
  ])
  await expect(region(page, 'Is the difference real?')).toContainText('−33.3')
  await button(paired, '1 only B').click()
  await expect(query(page)).toHaveValue('diff:only-b')
  await expect(page.getByText('1 of 6', { exact: true })).toBeVisible()
})

test('judging twice asks the model nothing, and shows where the judges disagree', async ({ page, model }) => {
  await launch(page, model)
  model.script = (request) => {
    const passes = { scripted: null, lenient: 4, strict: 3 }[request.body.model as string]
    return passes ? `{"score": ${Number(kiteIn(request) <= passes)}}` : rightAnswer(request)
  }
  for (const [judge, headline] of [
    ['lenient', '66.7%'],
    ['strict', '50.0%'],
  ]) {
    await button(bar(page), 'Judge…').click()
    const dialog = page.getByRole('dialog')
    await dialog.getByLabel('Provider').selectOption('compatible')
    await dialog.getByLabel('Model', { exact: true }).fill(judge)
    await dialog.getByLabel('Base URL').fill(model.baseUrl)
    await button(dialog, 'Judge').click()
    await expect(bar(page)).toContainText(`${headline} accuracy, by`)
  }
  expect(model.requests.filter(({ body }) => body.model === 'scripted')).toHaveLength(6)

  await showSummary(page)
  const judges = region(page, 'Judges compared')
  await expect(judges).toContainText("83.3% of the 6 that both judgedCohen's κ0.67")
  await button(judges, '1 question').click()
  await expect(query(page)).toHaveValue('run.judges:disagree')
  await expect(page.getByText('1 of 6', { exact: true })).toBeVisible()
})

test('a run in another process says so, and can be resumed once that is killed', async ({
  page,
  model,
  workspace,
}) => {
  model.script = stall
  const { child, ended } = startCli(workspace, 'run', 'kites', ...served(model))
  try {
    await page.getByRole('checkbox', { name: 'Attach scripted-full' }).click()
    await expect(bar(page)).toContainText('Running in another process')
    await expect(button(bar(page), /^(Pause|Resume)$/)).toHaveCount(0)
  } finally {
    child.kill('SIGKILL')
    await ended
  }
  model.script = rightAnswer
  await button(bar(page), 'Resume').click()
  await expect(button(bar(page), '6 correct')).toBeVisible()
})

test('a run is reported, bundled, imported and given external scores', async ({
  page,
  model,
  cli,
  folder,
}) => {
  model.script = (request) => (kiteIn(request) % 2 ? rightAnswer(request) : 'black')
  await cli('run', 'kites', ...served(model))
  await page.getByRole('checkbox', { name: 'Attach scripted-full' }).click()
  const choose = async (name: RegExp) => {
    await button(page, 'Export').click()
    await page.getByRole('menuitem', { name }).click()
  }
  const download = async (name: RegExp) => {
    const [file] = await Promise.all([page.waitForEvent('download'), choose(name)])
    const path = join(folder, file.suggestedFilename())
    await file.saveAs(path)
    return path
  }

  await query(page).fill('type:late')
  await expect(page.getByText('2 of 6', { exact: true })).toBeVisible()
  await openReport(page)
  const report = await savedText(page)
  expect(report).toContain('What colour is kite 6?')
  expect(report).not.toContain('What colour is kite 2?')

  const bundle = await download(/^Bundle/)
  await choose(/^Import/)
  await page.getByLabel('File or folder').fill(bundle)
  await page.getByRole('dialog').locator('summary').click()
  await page.getByLabel('Run name').fill('copy')
  await button(page, 'Preview').click()
  await button(page, 'Import').click()
  await expect(page.getByText('Imported 1 run.', { exact: true })).toBeVisible()

  await choose(/^Record external/)
  await page.getByLabel('Scores', { exact: true }).fill('Overall: 39.6')
  await button(page, 'Save').click()
  await expect(region(page, 'External scores')).toContainText(/not computed by MemScopeOverall39\.6/)
  await expect(bar(page, 'copy')).toContainText('50.0%')
})
