import { UserError } from '#shared/errors'
import {
  apiKey,
  type Connection,
  type ConnectionDraft,
  type ConnectionRef,
  connectionRef,
  type ModelSpec,
  type RemoteProvider,
} from '#shared/nouns/model'
import { readSavedConnections } from './saved-connections'

interface Convention {
  /** Absent where every researcher has an address of their own. */
  publicUrl?: string
  urlVariable: string
  /** In order of precedence. */
  keyVariables: string[]
}

const CONVENTIONS: Record<RemoteProvider, Convention> = {
  openai: {
    publicUrl: 'https://api.openai.com/v1',
    urlVariable: 'OPENAI_BASE_URL',
    keyVariables: ['OPENAI_API_KEY'],
  },
  azure: { urlVariable: 'AZURE_OPENAI_ENDPOINT', keyVariables: ['AZURE_OPENAI_API_KEY'] },
  anthropic: {
    publicUrl: 'https://api.anthropic.com',
    urlVariable: 'ANTHROPIC_BASE_URL',
    keyVariables: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN'],
  },
  gemini: {
    publicUrl: 'https://generativelanguage.googleapis.com',
    urlVariable: 'GOOGLE_GEMINI_BASE_URL',
    keyVariables: ['GOOGLE_API_KEY', 'GEMINI_API_KEY'],
  },
  moonshot: {
    publicUrl: 'https://api.moonshot.ai/v1',
    urlVariable: 'MOONSHOT_BASE_URL',
    keyVariables: ['MOONSHOT_API_KEY'],
  },
  openrouter: {
    publicUrl: 'https://openrouter.ai/api/v1',
    urlVariable: 'OPENROUTER_BASE_URL',
    keyVariables: ['OPENROUTER_API_KEY'],
  },
  compatible: { urlVariable: 'MEMSCOPE_COMPATIBLE_BASE_URL', keyVariables: ['MEMSCOPE_COMPATIBLE_API_KEY'] },
}

export interface Key {
  secret: string
  source: NonNullable<Connection['key']>
}

/** An address, with the one key that may be sent to it. */
export interface Endpoint {
  provider: RemoteProvider
  baseUrl: string
  key: Key | null
}

/** One spelling for each address, so that a key is found for its own and for no other. */
function normalise(provider: RemoteProvider, address: string): string {
  const url = new URL(address).href.replace(/\/+$/, '')
  if (provider === 'azure') return url.replace(/(\/openai(\/v1)?)?$/, '/openai/v1')
  // These two SDKs add the version themselves.
  if (provider === 'anthropic' || provider === 'gemini') return url.replace(/\/v1(beta)?$/, '')
  return url
}

/** Where a provider is found unless a spec says otherwise. The environment's key belongs to this address. */
export function usualAddress(provider: RemoteProvider): string | undefined {
  const { urlVariable, publicUrl } = CONVENTIONS[provider]
  const parsed = connectionRef.shape.baseUrl.safeParse(process.env[urlVariable] || publicUrl)
  if (!parsed.success) throw new UserError('bad-input', `${urlVariable} ${parsed.error.issues[0]?.message}.`)
  return parsed.data && normalise(provider, parsed.data)
}

export function addressOf({ provider, baseUrl }: ConnectionRef): string {
  const address = baseUrl ? normalise(provider, baseUrl) : usualAddress(provider)
  if (address) return address
  throw new UserError(
    'usage',
    `The provider ${provider} needs its server's address. Give a base URL (in a command, --base-url or --judge-base-url), or set ${CONVENTIONS[provider].urlVariable}.`,
  )
}

/** Writes the address into a spec, so that a later change to the environment cannot move a run to another server. */
export const withAddress = (spec: ModelSpec): ModelSpec =>
  spec.provider === 'baseline' || spec.provider === 'imported'
    ? spec
    : { ...spec, baseUrl: addressOf({ provider: spec.provider, baseUrl: spec.baseUrl }) }

function environmentKey(provider: RemoteProvider): Key | null {
  const variable = CONVENTIONS[provider].keyVariables.find((name) => process.env[name]?.trim())
  if (!variable) return null
  const parsed = apiKey.safeParse(process.env[variable])
  if (!parsed.success) throw new UserError('bad-input', `${variable} ${parsed.error.issues[0]?.message}.`)
  return { secret: parsed.data, source: { from: 'environment', variable } }
}

export function keyFor(provider: RemoteProvider, baseUrl: string): Key | null {
  const exported = baseUrl === usualAddress(provider) && environmentKey(provider)
  if (exported) return exported
  const secret = readSavedConnections().find(
    (saved) => saved.provider === provider && addressOf(saved) === baseUrl,
  )?.apiKey
  return secret ? { secret, source: { from: 'settings' } } : null
}

export function howToGiveKey({ provider, baseUrl }: Endpoint): string {
  const { urlVariable, keyVariables } = CONVENTIONS[provider]
  const binding = baseUrl === usualAddress(provider) ? '' : ` together with ${urlVariable}=${baseUrl}`
  return `Save a key for this address in Settings, or set ${keyVariables.join(' or ')}${binding}.`
}

/** A draft's own key comes first, so that it can be tried before it is saved. */
export function findEndpoint(draft: ConnectionDraft): Endpoint {
  const { provider, apiKey: secret } = draft
  const baseUrl = addressOf(draft)
  const key: Key | null = secret ? { secret, source: { from: 'settings' } } : keyFor(provider, baseUrl)
  const endpoint = { provider, baseUrl, key }
  // Gateways and local servers may do without a key; the providers' own servers never do.
  if (!key && (provider === 'azure' || baseUrl === CONVENTIONS[provider].publicUrl))
    throw new UserError('usage', `There is no key for ${baseUrl}. ${howToGiveKey(endpoint)}`)
  return endpoint
}
