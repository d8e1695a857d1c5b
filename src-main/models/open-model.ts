import { UserError } from '#shared/errors'
import { plural } from '#shared/format'
import { type ModelSpec, modelLabel } from '#shared/nouns/model'
import type { MediaStore } from '../media/media-store'
import { openBaseline } from './baselines/open-baseline'
import { findEndpoint } from './endpoint'
import { toModelError } from './faults'
import { type Embed, type Model, ModelError } from './model'
import { openAdapter } from './providers/open-adapter'
import { remoteModel } from './remote-model'

/** Contacts nobody. Throws `UserError` when an address or a key is missing. */
export async function openModel(spec: ModelSpec, media: MediaStore): Promise<Model> {
  if (spec.provider === 'baseline') return openBaseline(spec)
  if (spec.provider === 'imported')
    throw new UserError(
      'usage',
      `${modelLabel(spec)} is only named by an imported file. Choose a model to call.`,
    )
  const endpoint = findEndpoint({ provider: spec.provider, baseUrl: spec.baseUrl })
  return remoteModel(spec, endpoint, await openAdapter(endpoint), media)
}

/** Likewise, for an embedding model. */
export async function openEmbeddings(spec: ModelSpec): Promise<Embed> {
  const { provider, baseUrl } = spec
  const endpoint =
    provider === 'baseline' || provider === 'imported' ? undefined : findEndpoint({ provider, baseUrl })
  const embed = endpoint && (await openAdapter(endpoint)).embed
  if (!endpoint || !embed)
    throw new UserError('usage', `${provider} has no embedding models. Choose another provider.`)
  return async (texts, signal) => {
    try {
      const embeddings = await embed(spec, texts, AbortSignal.any([signal]))
      const found = embeddings.vectors.filter(({ length }) => length).length
      if (found === texts.length && found === embeddings.vectors.length) return embeddings
      const message = `${endpoint.baseUrl} sent ${plural(found, 'vector')} for ${plural(texts.length, 'text')}.`
      throw new ModelError(message, { action: 'retry', kind: 'error', usage: embeddings.usage ?? undefined })
    } catch (error) {
      signal.throwIfAborted()
      throw toModelError(error, endpoint)
    }
  }
}
