import { UserError } from '#shared/errors'
import { type ModelSpec, modelLabel } from '#shared/nouns/model'
import type { MediaStore } from '../media/media-store'
import { openBaseline } from './baselines/open-baseline'
import { findEndpoint } from './endpoint'
import type { Model } from './model'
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
