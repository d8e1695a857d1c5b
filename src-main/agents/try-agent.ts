import { ellipsis, plural } from '#shared/format'
import type { RegisteredAgent } from '#shared/nouns/agent'
import type { MediaStore } from '../media/media-store'
import { RecallError } from '../memory/memory'
import { Agent } from './agent'
import { MEMORIES_MARK, type Offer, type Part } from './protocol'

export interface AgentTrial {
  isWorking: boolean
  message: string
  /** The end of its standard error, after a failure. */
  log?: string
}

const said = (text: string): Part<never>[] => [{ kind: 'text', text }]

const SESSION = {
  id: 's1',
  date: '2025-03-01',
  turns: [{ id: 's1t1', role: 'user' as const, parts: said('My bicycle is green.') }],
}
const QUESTION = 'What colour is my bicycle?'
const ASK = {
  question: { text: QUESTION, parts: [], options: [] },
  earlier: [],
  prompt: [{ role: 'user' as const, parts: said(`${MEMORIES_MARK}\n\n${QUESTION}`) }],
}

/** Starts an agent, gives it one synthetic session and asks one question. */
export async function tryAgent(
  registered: RegisteredAgent,
  media: MediaStore,
  parameters: Record<string, string> = {},
  signal = new AbortController().signal,
): Promise<AgentTrial> {
  async function attempt(wants: Offer): Promise<AgentTrial | undefined> {
    const settings = { wants, input: 'raw', repeat: 1, parameters } as const
    const agent = new Agent({ registered, settings, media, signal, meter: (_, send) => send() })
    try {
      const { offers, version } = await agent.greet()
      if (!offers.includes(wants)) return undefined
      await agent.hold([{ session: SESSION, digest: SESSION.id }])
      const { finding } = await agent.ask(ASK)
      const found =
        'answer' in finding
          ? `it answered "${ellipsis(finding.answer, 100)}"`
          : `it gave ${plural(finding.memories.length, 'memory', 'memories')}`
      const declared = version
        ? `Its version is ${version}.`
        : 'It declares no version, so nothing is cached.'
      const message = `Asked one question, ${found}. ${declared} It offers: ${offers.join(', ')}.`
      return { isWorking: true, message }
    } catch (error) {
      if (!(error instanceof RecallError)) throw error
      return { isWorking: false, message: error.message, log: error.failure.log }
    } finally {
      await agent.close()
    }
  }
  const offersNothing = { isWorking: false, message: 'The agent offers neither "answer" nor "memories".' }
  return (await attempt('memories')) ?? (await attempt('answer')) ?? offersNothing
}
