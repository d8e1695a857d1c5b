import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expectAccessible } from './axe'
import { button, expect, region, test } from './kites'

const AGENT = `
from memscope_agent import Agent, Answer, serve

class Mine(Agent):
    def add(self, session): pass
    def answer(self, ask):
        if self.setup.parameters.get("trips") and "3" in ask.question["text"]:
            raise ValueError("<b>No wind</b>")
        return Answer("green")

serve(Mine, version="0.3")
`

test('an agent is registered, tested and run, and its failure can be read', async ({
  page,
  folder,
  cli,
  addKites,
}) => {
  await writeFile(join(folder, 'my agent.py'), AGENT)
  await addKites()
  const dialog = page.getByRole('dialog')

  await button(page, 'Settings').click()
  await button(page, 'Add an agent').click()
  await dialog.getByLabel('Name').fill('mine')
  await dialog.getByLabel('Program').fill(process.platform === 'win32' ? 'python' : 'python3')
  await dialog.getByLabel('Arguments').fill('my agent.py')
  await dialog.getByLabel('Start in').fill(folder)
  await expectAccessible(page, 'Add an agent', '[role=dialog]')
  await button(dialog, 'Save').click()
  const agents = page.getByRole('list', { name: 'Agents' })
  await button(agents, 'Test').click()
  await expect(agents).toContainText('it answered "green". Its version is 0.3')

  await page.goBack()
  await button(page, 'Run…').click()
  await dialog.getByRole('checkbox', { name: /^agent/ }).click()
  await dialog.getByRole('checkbox', { name: /^full/ }).click()
  await expect(dialog).toContainText('Choose an agent.')
  await dialog.getByLabel('Agent', { exact: true }).selectOption('mine')
  await dialog.getByLabel('Agent parameters').fill('trips = yes')
  await dialog.getByLabel('Model', { exact: true }).selectOption('none')
  await expect(dialog).toContainText('never starts the agent')
  await dialog.getByRole('radio', { name: 'Command' }).click()
  await expect(dialog).toContainText('--memory agent --agent mine --agent-param trips=yes')
  await button(dialog, 'Start').click()

  await button(region(page, 'Run mine'), /1 failed/).click()
  await expect(region(page, "The agent's log")).toContainText(/Traceback.*ValueError: <b>No wind<\/b>/s)
  await expectAccessible(page, "An agent's failure", 'section:has(> * [aria-label="The agent\'s log"])')

  expect((await cli('agents', 'remove', 'mine')).json).toMatchObject({ args: ['my agent.py'], folder })
})
