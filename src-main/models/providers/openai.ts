import OpenAI, { APIError } from 'openai'
import { Stream } from 'openai/streaming'
import { z } from 'zod'
import type { Endpoint } from '../endpoint'
import { Rejection, rejectionIn } from '../rejection'
import { Transport } from '../transport'
import { type Adapter, SDK_OPTIONS } from './adapter'
import { readChatReply } from './openai-reply'
import { chatRequest } from './openai-request'

const modelList = z.object({
  data: z.array(
    z.object({ id: z.string(), context_length: z.number().nullish(), max_model_len: z.number().nullish() }),
  ),
})

const embeddingList = z.object({
  data: z.array(z.object({ index: z.int().optional(), embedding: z.array(z.number()) })),
  usage: z.object({ prompt_tokens: z.number().optional() }).nullish(),
})

/** Chat Completions, which OpenAI, Azure, Moonshot, OpenRouter and the local servers all speak. */
export function openAiAdapter(endpoint: Endpoint): Adapter {
  const transport = new Transport(endpoint)
  const client = new OpenAI({ ...SDK_OPTIONS, baseURL: endpoint.baseUrl, fetch: transport.fetch })

  async function eventsOf(body: string): Promise<unknown[]> {
    const events: unknown[] = []
    try {
      for await (const event of Stream.fromSSEResponse(new Response(body), new AbortController(), client))
        events.push(event)
    } catch (error) {
      throw error instanceof APIError ? new Rejection(JSON.stringify(error.error)) : error
    }
    return events
  }

  return {
    knownOmissions: () => [],

    async ask(call, signal) {
      const body = await transport.post('/chat/completions', chatRequest(call), signal)
      // Servers stream or not whatever was asked, and mislabel either, so only the body can tell.
      const isStream = /^data:/m.test(body)
      return readChatReply(isStream ? await eventsOf(body) : [JSON.parse(body)], call.prompt)
    },

    async embed({ name, extraBody }, input, signal) {
      const request = { model: name, input, encoding_format: 'float' as const, ...extraBody }
      const response = await client.embeddings.create(request, { signal }).asResponse()
      const { data, usage } = embeddingList.parse(await response.json())
      const inputTokens = usage?.prompt_tokens
      return {
        vectors: data.toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => embedding),
        usage: inputTokens === undefined ? null : { inputTokens, outputTokens: 0 },
      }
    },

    async listModels(signal) {
      const response = await client.models.list({ signal }).asResponse()
      return modelList.parse(await response.json()).data.map((model) => ({
        name: model.id,
        contextTokens: model.context_length ?? model.max_model_len ?? null,
      }))
    },

    async checkKey(signal) {
      if (endpoint.provider === 'openrouter') await client.get('/key', { signal })
      if (endpoint.provider !== 'compatible') return
      // A server looks at the key before it finds that the request is empty.
      await client.post('/chat/completions', { body: {}, signal }).catch((error: unknown) => {
        const status = rejectionIn(error)?.status
        if (status === 401 || status === 403) throw error
      })
    },
  }
}
