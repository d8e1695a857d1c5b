import { z } from 'zod'
import { messageOf } from '#shared/errors'
import { ellipsis } from '#shared/format'
import { codeOf } from '../faults/explain'
import { type Endpoint, howToGiveKey } from './endpoint'
import { ModelError, type ModelFault } from './model'
import { causesOf, type Rejection, rejectionIn } from './rejection'

const anyOf = (...wordings: string[]) => new RegExp(wordings.join('|'), 'i')

const NO_QUOTA = anyOf(
  'insufficient_quota',
  'credit.balance',
  'spend_limit',
  'usage.limit',
  'billing_error',
  'exceeded_current_quota_error',
  'PerDay',
  'limit: 0\\b',
)
const BLOCKED = anyOf('content.filter', 'content_policy_violation', 'invalid_prompt', 'flagged')
const OVERFLOW = anyOf(
  'context_length_exceeded',
  'maximum context length',
  'exceeds the (available )?context',
  'exceed.context.(limit|size)',
  'input tokens exceed',
  '(prompt|input) is too long',
  'exceeds the maximum number of tokens',
  'size exceeds the limit',
  'exceeded model token limit',
  'token length too long',
  'longer than the (maximum model|context) length',
  'max_tokens must be at least 1',
  'request_too_large',
  'maximum number of images',
  'too many images',
  'at most \\d+ (image|audio)',
)
const OVER_MINUTE_ALLOWANCE = /request too large for/i
const BAD_KEY = anyOf('api_key_invalid', 'invalid_api_key', 'api key (not valid|expired)')
const UNKNOWN_MODEL = anyOf(
  'model_not_found',
  'not a valid model',
  '(unknown|invalid) model',
  'model \\S+ (does not exist|not found)',
)
const LACKS_MODALITY = /(image|audio) input is not supported/i
const BAD_SETTING = anyOf(
  '(unsupported|unknown)_(parameter|value)',
  'unrecognized request argument',
  'unknown name',
  'extra inputs are not permitted',
  'temperature',
  'thinking',
  'reasoning',
  'max_?(completion_|output_?)?tokens',
)
const UNREACHABLE = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$/
const UNTRUSTED = /CERT|SSL|TLS|SIGNATURE/

const LONGEST_MESSAGE = 700
// Shorter keys are placeholders, such as `x`, whose removal would only garble a message.
const SHORTEST_SECRET = 4

interface Diagnosis {
  fault: ModelFault
  remedy?: string
}

const pause = (remedy?: string): Diagnosis => ({ fault: { action: 'pause', kind: 'error' }, remedy })
const fail = (kind: ModelFault['kind']): Diagnosis => ({ fault: { action: 'fail', kind } })
const retry = (more?: Partial<ModelFault>): Diagnosis => ({
  fault: { action: 'retry', kind: 'error', ...more },
})

function retryAfterMs({ headers, wording }: Rejection): number | undefined {
  const after = headers['retry-after'] ?? /"retryDelay":"([\d.]+)s"/.exec(wording)?.[1] ?? ''
  const waits = [
    Number.parseFloat(headers['retry-after-ms'] ?? ''),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
  ]
  const wait = waits.find(Number.isFinite)
  return wait && Math.max(0, wait)
}

function keyRemedy(endpoint: Endpoint): string {
  const source = endpoint.key?.source
  if (!source) return `No key was sent. ${howToGiveKey(endpoint)}`
  return `Check the key in ${source.from === 'environment' ? source.variable : 'Settings'}.`
}

/** Wording comes before status, since providers give the same fault different statuses. */
function diagnoseRejection(rejection: Rejection, endpoint: Endpoint): Diagnosis {
  const { status = 500, wording, headers } = rejection
  const says = (pattern: RegExp) => pattern.test(wording)
  const wait = retryAfterMs(rejection)

  if (status < 400)
    return pause(`It redirects to ${headers.location}. If you trust that server, use it as the base URL.`)
  if (says(NO_QUOTA) || (status === 402 && wait === undefined))
    return pause('Add credit or quota, then resume.')
  if (says(OVER_MINUTE_ALLOWANCE)) return fail('overflow')
  if ([402, 429, 529].includes(status)) return retry({ isRateLimit: true, retryAfterMs: wait })
  if (status === 413 || says(OVERFLOW)) return fail('overflow')
  if (status === 401 || says(BAD_KEY)) return pause(keyRemedy(endpoint))
  if (says(BLOCKED)) return fail('blocked')
  if (status === 403) return pause(keyRemedy(endpoint))
  if ([404, 405, 410].includes(status) || says(UNKNOWN_MODEL))
    return pause("Check the model's name and the base URL.")
  if (says(LACKS_MODALITY)) return fail('error')
  const isPassing = status >= 500 || status === 408 || status === 409
  if (isPassing ? headers['x-should-retry'] !== 'false' : headers['x-should-retry'] === 'true')
    return retry({ retryAfterMs: wait })
  return !isPassing && says(BAD_SETTING) ? pause("Change the model's settings.") : fail('error')
}

function diagnose(error: unknown, endpoint: Endpoint): Diagnosis & { account: string } {
  const { baseUrl } = endpoint
  if (error instanceof ModelError) return { account: error.message, fault: error.fault }

  const rejection = rejectionIn(error)
  if (rejection) {
    const account = `${baseUrl} answered ${rejection.status ?? 'with an error'}: ${rejection.reason || 'no reason given'}`
    return { account, ...diagnoseRejection(rejection, endpoint) }
  }
  if (error instanceof z.core.$ZodError || error instanceof SyntaxError)
    return { account: `${baseUrl} sent something that is not a model's reply.`, ...retry() }

  if (error instanceof RangeError)
    return { account: `The request is too large to send: ${error.message}`, ...fail('overflow') }

  const root = causesOf(error).at(-1) ?? error
  const code = codeOf(root)
  const account = `No reply came from ${baseUrl}: ${messageOf(root) || code}`
  if (UNTRUSTED.test(code))
    return { account, ...pause('Check the address. For a private authority, set NODE_EXTRA_CA_CERTS.') }
  const isUnreachable = UNREACHABLE.test(code)
  const remedy = isUnreachable ? 'Check the address, and that the server is running.' : undefined
  return { account, ...retry({ isUnreachable }), remedy }
}

/** Turns whatever a call threw into what the run should do about it, in words that are safe to store. */
export function toModelError(error: unknown, endpoint: Endpoint): ModelError {
  const { account, remedy, fault } = diagnose(error, endpoint)
  const secret = endpoint.key?.secret ?? ''
  const scrub = (text: string) => (secret.length < SHORTEST_SECRET ? text : text.replaceAll(secret, '[key]'))
  // Scrubbed before it is cut, or half a key could be left.
  const summary = ellipsis(scrub(account).replace(/\s+/g, ' ').trim(), LONGEST_MESSAGE)
  return new ModelError(remedy ? `${summary.replace(/\.?$/, '.')} ${scrub(remedy)}` : summary, fault)
}
