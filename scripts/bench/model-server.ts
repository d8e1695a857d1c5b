import { hash } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { type ScriptedRequest, startScriptedServer } from '#test/scripted-server'

/** What a program sent, in a form that two programs can be compared by. */
export interface Traffic {
  requests: number
  pictures: number
  /** Of every request's text and the type and size of its pictures, in whatever order the requests came. */
  digest: string
  /** From the first request to the last reply. */
  seconds: number
}

const COMPLETION = {
  id: 'bench',
  object: 'chat.completion',
  created: 0,
  model: 'bench',
  choices: [{ index: 0, message: { role: 'assistant', content: 'A' }, finish_reason: 'stop' }],
  usage: { prompt_tokens: 100, completion_tokens: 1, total_tokens: 101 },
}

/** A data URL up to the end of a PNG's width and height. */
const PICTURE_HEAD = 'data:image/png;base64,'.length + 32

const digestOf = ({ prompt, images }: ScriptedRequest): string =>
  hash('sha256', [prompt, ...images.map((url) => url.slice(0, PICTURE_HEAD))].join('\n'))

/** Runs `work` against a loopback server that answers every request after `delayMs`. */
export async function withModelServer<Result extends object>(
  delayMs: number,
  work: (baseUrl: string) => Promise<Result>,
): Promise<Result & { traffic: Traffic }> {
  const digests: string[] = []
  let pictures = 0
  let firstMs: number | undefined
  let lastMs = 0
  const server = await startScriptedServer(async (request) => {
    firstMs ??= performance.now()
    const delay = delayMs && sleep(delayMs)
    digests.push(digestOf(request))
    pictures += request.images.length
    // They add up to gigabytes.
    server.requests.length = 0
    await delay
    lastMs = performance.now()
    return { status: 200, body: COMPLETION }
  })
  try {
    const result = await work(server.baseUrl)
    const digest = hash('sha256', digests.sort().join())
    const seconds = (lastMs - (firstMs ?? 0)) / 1000
    return { ...result, traffic: { requests: digests.length, pictures, digest, seconds } }
  } finally {
    await server.close()
  }
}
