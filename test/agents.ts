import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { saveAgent } from '#main/agents/registry'
import { registeredAgent } from '#shared/nouns/agent'
import { NO_MODEL } from '#shared/nouns/memory'
import { tempFolder } from './files'
import { isolateSettings } from './remote-model'

export const PYTHON = process.platform === 'win32' ? 'python' : 'python3'
export const AGENTS_DIR = join(__dirname, '..', 'resources', 'agents')

/** Registers an agent until the test ends, and gives the part of a launch that has it answer. */
export function register(program: string, args: string[], fields: object = {}) {
  isolateSettings({ PYTHONDONTWRITEBYTECODE: '1' })
  const registered = saveAgent(registeredAgent.parse({ name: 'mine', program, args, ...fields }))
  return { registered, launch: { models: [NO_MODEL], memories: ['agent' as const], agent: 'mine' } }
}

/** The agent of spy-agent.mjs. */
export function spyAgent(script: object = {}, fields: object = {}) {
  const folder = tempFolder({ 'script.json': script })
  const log = join(folder, 'requests.jsonl')
  const requests = () =>
    existsSync(log)
      ? readFileSync(log, 'utf8')
          .split('\n')
          .slice(0, -1)
          .map((line) => JSON.parse(line))
      : []
  return {
    ...register(process.execPath, [join(__dirname, 'spy-agent.mjs')], { folder, ...fields }),
    requests,
    types: () => requests().map(({ type }) => type),
    /** Its copy of a file that it was handed. */
    copyOf: (path: string) => join(folder, basename(path)),
    /** Forgets the requests so far, and gives later processes another script. */
    reset(next: object = script) {
      rmSync(log, { force: true })
      writeFileSync(join(folder, 'script.json'), JSON.stringify(next))
    },
  }
}
