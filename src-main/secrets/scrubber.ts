import { readSavedConnections } from '../models/saved-connections'

const HOLDS_SECRET = /(KEY|TOKEN|SECRET|PASSWORD)$/i

/** Hides the keys of the environment and of Settings that have at least `shortest` characters. */
export function scrubber(shortest: number): (text: string) => string {
  const secrets = [
    ...Object.entries(process.env).map(([name, value]) => (HOLDS_SECRET.test(name) ? value : undefined)),
    ...readSavedConnections().map(({ apiKey }) => apiKey),
  ]
    .map((secret = '') => secret.trim())
    .filter(({ length }) => length >= shortest)
    .sort((a, b) => b.length - a.length)
  return (text) => secrets.reduce((rest, secret) => rest.replaceAll(secret, '[key]'), text)
}
