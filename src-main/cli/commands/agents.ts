import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { DEFAULT_AGENT_TIMEOUT_SECONDS, type RegisteredAgent, registeredAgent } from '#shared/nouns/agent'
import { findAgent, listAgents, removeAgent, saveAgent } from '../../agents/registry'
import { tryAgent } from '../../agents/try-agent'
import { installedPath } from '../../installation/installation'
import { respond } from '../command'
import { cancellable } from '../interrupt'
import { AGENT_PARAM } from '../options/memory'
import { assignments, decimal } from '../options/values'
import { columns, paragraphs } from '../output/layout'
import type { Program } from '../program'

const describeAgents = (agents: RegisteredAgent[]) =>
  columns(
    [
      ['Name', 'Command', 'Folder', 'Time limit'],
      ...agents.map(({ name, program, args, folder = homedir(), timeoutSeconds }) => [
        name,
        [program, ...args].join(' '),
        folder,
        `${timeoutSeconds} s`,
      ]),
    ],
    200,
  )

export function addAgentCommands(program: Program): void {
  const agents = program.command('agents').description('your own memory agents, for --memory agent')

  agents
    .command('list', { isDefault: true })
    .description('list the agents that are registered on this machine')
    .action((_, command) =>
      respond(command, () => {
        const listed = listAgents()
        const examples = `The Python helper, an example and the Mem0 adapter are in ${installedPath('resources', 'agents')}`
        return {
          json: listed,
          text: () =>
            paragraphs(listed.length ? describeAgents(listed) : 'No agent is registered.', examples),
        }
      }),
    )

  agents
    .command('add')
    .description('register a command, or replace that of the same name: agents add mine -- python3 agent.py')
    .argument('<name>')
    .argument('<command...>', 'the program and its arguments, after --; no shell reads them')
    .option('--folder <dir>', 'where it is started (default: the current folder)')
    .option('--timeout <seconds>', `for each reply (default: ${DEFAULT_AGENT_TIMEOUT_SECONDS})`, decimal)
    .action((name, [executable, ...args], { folder = '.', timeout }, command) =>
      respond(command, () => {
        const given = { name, program: executable, args, folder: resolve(folder), timeoutSeconds: timeout }
        const agent = saveAgent(registeredAgent.parse(given))
        return {
          json: agent,
          text: () => `Registered ${agent.name}. Try it: memscope agents test ${agent.name}`,
        }
      }),
    )

  agents
    .command('remove')
    .description('forget an agent; its runs are kept')
    .argument('<name>')
    .action((name, _, command) =>
      respond(command, () => ({ json: removeAgent(name), text: () => `Removed ${name}.` })),
    )

  agents
    .command('test')
    .description('start an agent, give it one synthetic session and ask one question')
    .argument('<name>')
    .option(...AGENT_PARAM)
    .action((name, { agentParam }, command) =>
      respond(command, async ({ media }) => {
        const parameters = Object.fromEntries(assignments('--agent-param', agentParam))
        const trial = await cancellable('The test was stopped.', (signal) =>
          tryAgent(findAgent(name), media, parameters, signal),
        )
        return {
          json: trial,
          text: () => paragraphs(trial.message, trial.log),
          isFailure: !trial.isWorking,
        }
      }),
    )
}
