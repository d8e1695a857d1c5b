import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { makePicture, makeWav } from '../test/media-files'
import { startScriptedServer } from '../test/scripted-server'
import { expect, historyLine, pointOn, questionLine, test } from './history'

const FILLER = 'We talked about the weather, the garden and what to cook. '

/** 500 sessions and about a million characters, in turns of very different lengths. */
const longHistory = () =>
  historyLine(
    ...Array.from({ length: 500 }, (_, session) => ({
      date: `day ${session + 1}`,
      turns: [0, 1, 2, 3].map((turn) => ({
        id: `${session + 1}.${turn + 1}`,
        role: turn % 2 ? 'assistant' : 'user',
        content: `Remark ${session + 1}.${turn + 1}. ${FILLER.repeat((session * 7 + turn * 5) % 18)}${'\n\n- item'.repeat(session % 3)}`,
      })),
    })),
  )

test('a long conversation opens at its evidence, and is crossed by the map and the keys', async ({
  page,
  add,
  open,
  history,
  map,
}) => {
  await add(longHistory(), questionLine('q1', { evidence: ['120.3', '401.1'] }), questionLine('q2'))
  await open()
  await expect(history.getByText('Remark 120.3.')).toBeInViewport()
  await expect(history.getByText('Session 120 of 500 · day 120')).toBeVisible()
  expect(await history.getByRole('article').count()).toBeLessThan(30)

  await page.keyboard.press('n')
  await expect(history.getByText('Remark 401.1.')).toBeInViewport()
  await expect(history.getByRole('status')).toHaveText('Evidence 2 of 2')

  await map.hover(await pointOn(map, 0.5))
  const previewed = /Remark [\d.]+/.exec(await page.getByRole('tooltip').innerText())?.[0] ?? 'no preview'
  expect(previewed).toMatch(/^Remark 2[45]\d\./)
  await map.click(await pointOn(map, 0.5))
  await expect(history.getByRole('article').getByText(previewed)).toBeInViewport()
  await map.press('End')
  await expect(history.getByRole('article').getByText('Remark 500.4.')).toBeInViewport()

  await page.keyboard.press('e')
  await expect(history.getByRole('article')).toHaveText([/Remark 120\.3/, /Remark 401\.1/])
  await history.getByRole('button', { name: '399 turns in 100 sessions' }).click()
  await expect(history.getByRole('article').getByText('Remark 401.2.')).toBeAttached()

  await page.keyboard.press('j')
  await expect(history.getByText('No evidence is published')).toBeVisible()
  await expect(history.getByRole('article').getByText('Remark 1.1.')).toBeInViewport()
})

test('scrolling back through rows that were never measured moves the text by just that much', async ({
  add,
  open,
  history,
}) => {
  await add(longHistory(), questionLine('q1', { evidence: ['300.1'] }))
  await open()
  await expect(history.getByText('Remark 300.1.')).toBeInViewport()
  const drifts = await history.getByRole('region', { name: 'Conversation' }).evaluate(async (list) => {
    await document.fonts.ready
    const topOf = (element: Element) => element.getBoundingClientRect().top - list.getBoundingClientRect().top
    const nextFrame = () => new Promise(requestAnimationFrame)
    // The opening jump corrects itself until the rows around it are measured.
    for (let still = 0, top = -1; still < 5; top = list.scrollTop, await nextFrame())
      still = top === list.scrollTop ? still + 1 : 0

    const drifts: number[] = []
    for (let step = 0; step < 20; step++) {
      const turn = [...list.querySelectorAll('article')].find((one) => topOf(one) >= 0)
      const expected = topOf(turn) + 250
      list.scrollTop -= 250
      for (let frame = 0; frame < 4; frame++) {
        await nextFrame()
        drifts.push(Math.abs(topOf(turn) - expected))
      }
    }
    return drifts
  })
  expect(Math.max(...drifts)).toBeLessThan(2)
})

test('markup in a question, a file name, a reply or a note stays text', async ({
  page,
  folder,
  cli,
  add,
  open,
}) => {
  const markup = (place: string) => `<img src=x onerror=alert(1)>${place}`
  await add(
    historyLine({ turns: [{ content: { image: markup('file.png') } }] }),
    questionLine('q1', { text: markup('question') }),
  )
  await writeFile(join(folder, 'replies.json'), JSON.stringify([{ id: 'q1', answer: markup('reply') }]))
  await cli('import', 'own', join(folder, 'replies.json'), '--name', 'r')
  await cli('review', 'r', 'q1', '--note', markup('note'))
  await open('question=q1&runs=1')
  for (const place of ['question', 'file.png', 'reply', 'note'])
    await expect(page.getByText(markup(place)).first()).toBeVisible()
  await expect(page.locator('[onerror]')).toHaveCount(0)
})

test('text from a dataset is formatted, but loads nothing and leads nowhere', async ({
  page,
  server,
  add,
  open,
  history,
}) => {
  const elsewhere = new URL('/elsewhere', server.url).href
  const content = `**Bold** and ~5 to ~10. [A link](${elsewhere}) ![a kite](${elsewhere}.png)\n\n<img src="${elsewhere}" onerror="document.title='ran'"><script>document.title='ran'</script>`
  await add(historyLine({ notes: { plot: 'The kite is red.' }, turns: [{ content }] }), questionLine('q1'))
  const requests: string[] = []
  page.on('request', (request) => requests.push(request.url()))
  await open()

  const turn = history.getByRole('article')
  await expect(turn.locator('strong')).toHaveText('Bold')
  await expect(turn).toContainText('~5 to ~10')
  await expect(turn).toContainText('picture not loaded: a kite')
  await expect(turn).toContainText("<script>document.title='ran'</script>")
  await expect(turn.locator('a, img, script')).toHaveCount(0)
  expect(requests.filter((url) => url.includes('elsewhere'))).toEqual([])

  await expect(history.getByText('The kite is red.')).toBeHidden()
  await history.getByText('never sent outside an oracle run').click()
  await expect(history.getByText('The kite is red.')).toBeVisible()
})

test('pictures zoom, one recording plays at a time, and a bad file says what to do', async ({
  page,
  folder,
  add,
  open,
  history,
  expectedErrors,
}) => {
  await makePicture(join(folder, 'kite.png'), { width: 900, height: 600 })
  for (const name of ['one', 'two']) makeWav(join(folder, `${name}.wav`), { seconds: 150, sampleRate: 8000 })
  await writeFile(join(folder, 'empty.png'), '')
  expectedErrors.push(/422/)
  const content = [
    { audio: 'one.wav' },
    { audio: 'two.wav' },
    { image: 'kite.png' },
    { image: 'gone/hat.png', caption: 'a straw hat' },
    { image: 'empty.png' },
  ]
  await add(historyLine({ turns: [{ content }] }), questionLine('q1'))
  await open()

  await expect(history.getByText('a straw hat')).toBeVisible()
  await expect(history.getByText('Missing picture: gone/hat.png')).toHaveAttribute('title', /^Download it/)
  await history.getByRole('figure').last().scrollIntoViewIfNeeded()
  await expect(history.getByText('empty.png is empty. Download it again.')).toBeVisible()

  const [first, second] = [0, 1].map((at) => history.getByRole('figure').nth(at).getByRole('button'))
  await first.click()
  await expect(first).toHaveAccessibleName('Pause the recording')
  await second.click()
  await expect(second).toHaveAccessibleName('Pause the recording')
  await expect(first).toHaveAccessibleName('Play the recording')

  await history.getByRole('button', { name: 'Enlarge the picture' }).first().click()
  const picture = page.getByRole('dialog').locator('img')
  await expect(picture).toHaveJSProperty('naturalWidth', 900)
  const widthOf = () => picture.evaluate((image) => image.getBoundingClientRect().width)
  const fitted = await widthOf()
  await page.getByRole('button', { name: 'Zoom in' }).click()
  await expect.poll(widthOf).toBeGreaterThan(fitted * 1.2)
})

test('each run is marked with what did not reach its model, and why', async ({
  page,
  folder,
  cli,
  add,
  open,
  history,
  map,
}) => {
  await makePicture(join(folder, 'kite.png'))
  await add(
    historyLine(
      { turns: [{ id: 'kite', content: ['My kite.', { image: 'kite.png', caption: 'a red kite' }] }] },
      { turns: [{ content: 'Nice weather.' }] },
    ),
    questionLine('q1', { evidence: ['kite'] }),
  )
  await cli('run', 'own', '--model', 'baseline/lexical', '--input', 'captions')
  await cli('run', 'own', '--model', 'baseline/lexical', '--memory', 'recent', '--top-k', '1')
  await open('runs=1,2')

  const [kite, weather] = [0, 1].map((at) => history.getByRole('article').nth(at))
  await expect(kite).toContainText('A caption only: the run’s input is captions')
  await expect(kite).toContainText('B not sent: left out by the memory')
  await expect(weather).toHaveText('UserNice weather.')
  await map.locator('[class*="pin"]').hover()
  await expect(page.getByRole('tooltip')).toContainText(
    /A\s*Evidence shown only as words\s*B\s*Evidence not shown/,
  )

  const refusing = await startScriptedServer(() => ({ status: 400, message: 'No.' }))
  await cli('run', 'own', '--model', 'compatible/scripted', '--base-url', refusing.baseUrl)
  await refusing.close()
  await open('runs=3')
  await expect(map.getByText('The request failed')).toBeVisible()
})

test('options show gold, roles and each choice; a dialogue shows the parent that was missed', async ({
  page,
  cli,
  add,
  open,
}) => {
  const story = (colour: string) => `She flies the ${colour} kite on the beach, then packs it and walks home.`
  const options = [story('red'), { text: story('blue'), role: 'intrusion' }]
  await add(
    historyLine({ turns: [{ content: 'Hello.' }] }),
    questionLine('first', { options, dialogue: 'd' }),
    questionLine('second', { options, dialogue: 'd', parents: ['first'] }),
    questionLine('third', { options, dialogue: 'd', parents: ['second', { id: 'first', kind: 'episodic' }] }),
  )
  const server = await startScriptedServer(({ prompt }) => (prompt.includes('Question second') ? 'A' : 'B'))
  const run = ['run', 'own', '--model', 'compatible/scripted', '--base-url', server.baseUrl]
  await cli(...run)
  await cli(...run, '--oracle-history')
  await server.close()

  await open('runs=1&where=id:third')
  const dialogue = page.getByRole('list', { name: 'Dialogue' })
  const heading = page.locator('summary', { hasText: 'of 3' })
  await expect(heading).toContainText(
    /builds on the answer to 2.*returns to the scene of 1.*The model missed 1$/,
  )
  await expect(dialogue.getByRole('button')).toHaveCount(3)
  await expect(dialogue.getByRole('button', { name: '2 Question second? correct' })).toBeVisible()

  await dialogue.getByRole('button', { name: '1 Question first? wrong' }).click()
  await expect(page.getByRole('heading', { name: 'Question first?' })).toBeVisible()
  const list = page.getByRole('list', { name: 'Options' })
  await expect(list.getByRole('listitem')).toHaveText([/home\.Gold$/, /home\.intrusionChosen$/])
  await expect(list.locator('mark')).toHaveText(['red', 'blue'])

  await open('runs=2&question=third')
  await expect(heading).toHaveText(/returns to the scene of 1$/)
})
