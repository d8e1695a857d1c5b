import { statSync } from 'node:fs'
import { UserError } from '#shared/errors'
import { type RegisteredAgent, registeredAgent } from '#shared/nouns/agent'
import { settingsFile } from '../files/settings-file'

const saved = settingsFile('agents', registeredAgent)

export const listAgents = saved.read

export function findAgent(name: string): RegisteredAgent {
  const agent = listAgents().find((other) => other.name === name)
  if (agent) return agent
  throw new UserError(
    'not-found',
    `No agent named "${name}" is registered on this machine. Add it in Settings, or with "memscope agents add".`,
  )
}

/** Replaces any agent of the same name. Only the user's own action may lead here, never a file's content. */
export function saveAgent(agent: RegisteredAgent): RegisteredAgent {
  if (agent.folder && !statSync(agent.folder, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError('not-found', `${agent.folder} is not a folder. Name the one to start the agent in.`)
  const agents = listAgents()
  const position = agents.findIndex(({ name }) => name === agent.name)
  saved.write(position < 0 ? [...agents, agent] : agents.with(position, agent))
  return agent
}

export function removeAgent(name: string): RegisteredAgent {
  const agent = findAgent(name)
  saved.write(listAgents().filter((other) => other.name !== name))
  return agent
}
