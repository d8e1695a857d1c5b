import { once } from 'node:events'
import { createServer } from 'node:http'
import { describe, expect, onTestFinished, test } from 'vitest'
import { asker, faultOf, isolateSettings, serve } from '#test/remote-model'
import { inTurn, stall } from '#test/scripted-server'
import { saveConnection } from './connections'

/** A proxy that notes where each request was headed and turns it away. */
async function refusingProxy() {
  const targets: string[] = []
  const proxy = createServer((request, response) => {
    targets.push(new URL(request.url).host)
    response.writeHead(502).end()
  }).on('connect', (request, socket) => {
    targets.push(request.url)
    socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n')
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void proxy.close())
  return { url: `http://127.0.0.1:${proxy.address().port}`, targets }
}

describe.each(['compatible', 'anthropic', 'gemini'])('a call to %s', (provider) => {
  test('is not redirected to another server', async () => {
    isolateSettings()
    const other = await serve()
    const server = await serve(() => ({ status: 307, headers: { location: other.baseUrl } }))
    saveConnection({ provider, baseUrl: server.baseUrl, apiKey: 'synthetic-key' })
    expect(await faultOf((await asker({ provider, baseUrl: server.baseUrl }))())).toMatchObject({
      action: 'pause',
      message: expect.stringContaining(other.baseUrl),
    })
    expect(other.requests).toEqual([])
  })

  test('gives up on a silent server after the chosen time', async () => {
    isolateSettings({ MEMSCOPE_TIMEOUT_SECONDS: '0.05' })
    const server = await serve(stall)
    expect(await faultOf((await asker({ provider, baseUrl: server.baseUrl }))())).toMatchObject({
      action: 'retry',
      isUnreachable: false,
    })
  })

  test.each([
    ['before the reply starts', stall],
    ['while the stream is open', () => ({ events: [{ type: 'ping' }], ending: 'stall' })],
  ])('throws the reason, not a fault, when it is cancelled %s', async (_name, script) => {
    isolateSettings()
    const server = await serve(script)
    const controller = new AbortController()
    const call = (await asker({ provider, baseUrl: server.baseUrl }))(undefined, controller.signal)
    await server.received(1)
    controller.abort('paused')
    await expect(call).rejects.toBe('paused')
  })

  test('says when nothing is listening', async () => {
    isolateSettings()
    const server = await serve()
    await server.close()
    expect(await faultOf((await asker({ provider, baseUrl: server.baseUrl }))())).toMatchObject({
      action: 'retry',
      isUnreachable: true,
      message: expect.stringMatching(/ECONNREFUSED.* that the server is running/),
    })
  })

  test('goes through the proxy that the environment names', async () => {
    const proxy = await refusingProxy()
    isolateSettings({ HTTPS_PROXY: proxy.url })
    // Our own server, spelt so that it is not taken for this machine.
    const host = `[::ffff:7f00:1]:${new URL((await serve()).origin).port}`
    await faultOf((await asker({ provider, baseUrl: `https://${host}/v1` }))())
    expect(proxy.targets).toEqual([host])
  })
})

test('a server on this machine is reached without the proxy', async () => {
  const proxy = await refusingProxy()
  isolateSettings({ HTTP_PROXY: proxy.url })
  const server = await serve(() => 'B')
  expect((await (await asker({ baseUrl: server.baseUrl }))()).text).toBe('B')
  expect(proxy.targets).toEqual([])
})

test('a redirect within the server is followed, but not for ever', async () => {
  isolateSettings()
  const redirect = { status: 307, headers: { location: '/v1/chat/completions/' } }
  const server = await serve(inTurn(redirect, 'B', redirect))
  const ask = await asker({ baseUrl: server.baseUrl })
  expect((await ask()).text).toBe('B')
  expect(server.requests[1]).toMatchObject({ path: '/v1/chat/completions/', prompt: 'Which?' })
  expect(await faultOf(ask())).toMatchObject({ action: 'pause' })
})
