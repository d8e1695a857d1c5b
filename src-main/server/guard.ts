import { timingSafeEqual } from 'node:crypto'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { shortHash } from '../files/hash'
import { launchToken } from './token'

const SECURITY_HEADERS = {
  // Players and menus set styles from script. Nothing may be loaded from, or sent to, anywhere else.
  'content-security-policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "media-src 'self' data: blob:",
    // A report's preview, which inherits this policy.
    'frame-src blob:',
    "font-src 'self' data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
}

/** Lets in only requests that hold this launch's token and come from this app's own pages. Gives the token. */
export function guard(app: FastifyInstance): string {
  const token = launchToken()
  // Cookies ignore ports, so each server names its own.
  const cookie = `memscope-${shortHash(token).slice(0, 8)}`
  const isToken = (given: unknown) =>
    typeof given === 'string' &&
    Buffer.byteLength(given) === token.length &&
    timingSafeEqual(Buffer.from(given), Buffer.from(token))

  app.addHook('onRequest', async (request, reply) => {
    reply.headers(SECURITY_HEADERS)
    if (!isFromHere(request))
      return reply.code(403).send('MemScope answers only its own pages, on this machine.')
    if (isFrontPage(request) && isToken(new URLSearchParams(request.url.slice(1)).get('token'))) {
      return reply.setCookie(cookie, token, { httpOnly: true, sameSite: 'strict', path: '/' }).redirect('/')
    }
    if (isToken(request.cookies[cookie]) || isToken(request.headers.authorization?.replace(/^Bearer /, '')))
      return
    return reply.code(401).send('Open the address that MemScope printed when it started, token included.')
  })
  return token
}

const isFrontPage = ({ url }: FastifyRequest) => url === '/' || url.startsWith('/?')

/** Any port will do, since a tunnel may change it. A foreign Host is how DNS rebinding arrives. */
function isFromHere(request: FastifyRequest): boolean {
  const { host = '', origin, 'sec-fetch-site': site } = request.headers
  // A page on another port of this machine has our cookie sent for it, and its pictures and links name no Origin.
  const isForAnotherPage = site === 'same-site' || site === 'cross-site'
  return (
    /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/.test(host) &&
    (origin === undefined || origin === `http://${host}`) &&
    (!isForAnotherPage || isFrontPage(request))
  )
}
