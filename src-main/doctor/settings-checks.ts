import { existsSync } from 'node:fs'
import { plural } from '#shared/format'
import type { Connection } from '#shared/nouns/model'
import { listAgents } from '../agents/registry'
import { listConnections } from '../models/connections'
import type { Finding } from './finding'

export function checkConnections(): Finding {
  const connections = listConnections().filter(({ key, isSaved }) => key || isSaved)
  return {
    state: 'ok',
    summary: connections.length ? `${plural(connections.length, 'connection')}, not contacted` : 'None',
    details: connections.map(({ provider, baseUrl, key }) => `${provider} at ${baseUrl}, ${sourceOf(key)}`),
    facts: { connections },
  }
}

const sourceOf = (key: Connection['key']) =>
  key ? `key from ${key.from === 'environment' ? key.variable : 'Settings'}` : 'no key'

/** An agent's arguments are left out, since one may be a key. */
export function checkAgents(): Finding {
  const agents = listAgents().map(({ name, program, folder }) => ({
    name,
    program,
    missingFolder: folder && !existsSync(folder) ? folder : null,
  }))
  return {
    state: agents.some(({ missingFolder }) => missingFolder) ? 'warning' : 'ok',
    summary: agents.length ? `${plural(agents.length, 'agent')}, not started` : 'None',
    details: agents.map(({ name, program, missingFolder }) =>
      missingFolder ? `${name}: its folder ${missingFolder} is gone` : `${name} runs ${program}`,
    ),
    facts: { agents },
  }
}
