import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { dirname, join } from 'node:path'
import sharp from 'sharp'
import { WebSocket } from 'undici'
import { describe, expect, it } from 'vitest'
import { startApp } from '#test/app'
import { cli } from '#test/cli'
import { makePicture, makeWav } from '#test/media-files'
import { datasetFile, lockerQuestion, quizRecords } from '#test/quiz'
import { stall } from '#test/scripted-server'
import { scriptedModel, workspaceWith } from '#test/workspace'
import { httpError } from './http-errors'

async function serve(path: string) {
  const { workspace, index } = await workspaceWith(path)
  return { workspace, index, ...(await startApp(workspace)) }
}

async function withMedia() {
  const content = [{ image: 'a.png' }, { audio: 'a.wav' }, { image: '../outside.png' }]
  const path = datasetFile([
    { kind: 'history', id: 'h', sessions: [{ turns: [{ id: 't0', content }] }] },
    lockerQuestion(0, 'h'),
  ])
  const folder = join(dirname(path), 'download')
  await makePicture(join(dirname(path), 'outside.png'))
  await makePicture(join(folder, 'a.png'), { width: 640, height: 480 })
  await makeWav(join(folder, 'a.wav'))
  writeFileSync(join(folder, 'quiz.jsonl'), readFileSync(path))
  const served = await serve(folder)
  const urls = served.index
    .history('h')
    .sessions[0].turns[0].parts.map(({ id }) => `${served.origin}/media/1/${id}`)
  return { ...served, folder, urls }
}

describe('the guard', () => {
  it('trades the token for a cookie that scripts and other sites cannot use', async () => {
    const { origin, cookie, headers } = await withMedia()
    expect(origin).toMatch(/^http:\/\/127\.0\.0\.1:/)
    expect(cookie).toMatch(/HttpOnly.*SameSite=Strict/)
    const response = await fetch(`${origin}/api/datasets.list`, { headers })
    expect([response.status, response.headers.get('content-security-policy')]).toEqual([
      200,
      expect.stringContaining("default-src 'none'; script-src 'self';"),
    ])
  })

  it('refuses every route without the token, or from a foreign Origin or Host', async () => {
    const { url, origin, headers, urls } = await withMedia()
    const status = async (url: string, sent: object) =>
      (await once(get(url, { headers: sent }), 'response'))[0].resume().statusCode
    const upgrade = {
      connection: 'upgrade',
      upgrade: 'websocket',
      'sec-websocket-version': '13',
      'sec-websocket-key': 'AAAAAAAAAAAAAAAAAAAAAA==',
    }
    for (const [url, extra] of [
      [`${origin}/`],
      [`${origin}/?token=guess`],
      [`${origin}//`],
      [`${origin}/api/datasets.list`],
      [urls[0]],
      [`${origin}/events`, upgrade],
    ]) {
      expect(await status(url, { ...extra })).toBe(401)
      expect(await status(url, { ...extra, ...headers, origin: 'http://127.0.0.1:1' })).toBe(403)
      expect(await status(url, { ...extra, ...headers, host: 'rebound.example' })).toBe(403)
    }
    const forAnotherPage = { ...headers, 'sec-fetch-site': 'same-site' }
    expect(await status(urls[0], forAnotherPage)).toBe(403)
    expect(await status(`${origin}/api/datasets.list`, forAnotherPage)).toBe(403)
    expect(await status(url, forAnotherPage)).toBe(302)
  })
})

describe('media', () => {
  it('is served by id: pictures at the width asked for, and sound by range', async () => {
    const { folder, headers, urls } = await withMedia()
    const picture = await (await fetch(`${urls[0]}?width=160`, { headers })).arrayBuffer()
    expect(await sharp(picture).metadata()).toMatchObject({ format: 'webp', width: 160 })

    const wav = readFileSync(join(folder, 'a.wav'))
    const ranged = (range: string) => fetch(urls[1], { headers: { ...headers, range } })
    const part = await ranged('bytes=10-19')
    expect([part.status, part.headers.get('content-range')]).toEqual([206, `bytes 10-19/${wav.length}`])
    expect(Buffer.from(await part.arrayBuffer())).toEqual(wav.subarray(10, 20))
    expect(Buffer.from(await (await ranged('bytes=-4')).arrayBuffer())).toEqual(wav.subarray(-4))
    expect((await ranged(`bytes=${wav.length}-`)).status).toBe(416)
  })

  it("is never served from outside the dataset's folders, or by path", async () => {
    const { origin, headers, urls } = await withMedia()
    for (const url of [urls[2], `${origin}/media/1/a.png`, `${origin}/media/1/..%2Foutside.png`])
      expect((await fetch(url, { headers })).status).toBe(404)
  })
})

it('tells the page what is wrong with a query', async () => {
  const { call } = await withMedia()
  expect((await call('questions.filter', { dataset: 1, where: '(a' })).error).toMatchObject({
    message: 'Query, column 1: this bracket is never closed.',
    data: { httpStatus: 400 },
  })
})

it('logs a request that failed, but not one that the page gave up', async () => {
  const { workspace } = await workspaceWith(datasetFile(quizRecords(1)))
  httpError(AbortSignal.abort().reason, 'given-up', workspace.log)
  httpError(new TypeError('A fault'), 'broken', workspace.log)
  expect(workspace.log.read().filter(({ level }) => level === 'error')).toMatchObject([
    { event: 'The request broken failed' },
  ])
})

it("announces another process's work", async () => {
  const { workspace, index, origin, headers } = await withMedia()
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/events`, { headers })
  await once(socket, 'open')
  const heard = once(socket, 'message')
  await cli(workspace.dir, 'run', index.dataset.name, '--model', 'baseline/random')
  expect(JSON.parse((await heard)[0].data)).toEqual([{ topic: 'workspace' }])
})

it('shows a run of 200 questions with pictures while it goes on, with no picture in a row or the database', async () => {
  const path = datasetFile(
    quizRecords(200, { fields: () => ({ media: [{ image: 'a.png' }, { image: 'b.png' }] }) }),
  )
  for (const name of ['a.png', 'b.png']) await makePicture(join(dirname(path), name))
  const { server, model } = await scriptedModel(({ index }) => (index < 100 ? '1' : stall()))
  const { workspace, index, call } = await serve(path)
  await call('runs.launch', { dataset: index.dataset.name, models: [model] })
  await server.received(104)

  const scope = { dataset: 1, runs: [1] }
  const { ids } = (await call('questions.filter', scope)).result.data
  const facets = (await call('questions.facets', { dataset: 1, listsOtherRuns: true })).result.data
  expect(facets.at(-1).values).toContainEqual({ value: 'wrong', count: 100 })
  const rows = (await call('questions.rows', { ...scope, ids })).result.data
  expect(rows.filter(({ results }) => results[0].outcome === 'wrong')).toHaveLength(100)
  const picture = server.requests[0].images[0].split(',')[1]
  const stored = ['workspace.db', 'workspace.db-wal'].map((name) => readFileSync(join(workspace.dir, name)))
  for (const bytes of [Buffer.from(JSON.stringify(rows)), ...stored]) {
    expect([bytes.includes(picture.slice(0, 60)), bytes.includes(Buffer.from(picture, 'base64'))]).toEqual([
      false,
      false,
    ])
  }
})
