import { sharedWork } from '#main/basics/shared-work'
import { isNoModel } from '#shared/nouns/memory'
import { type Memory, type MemorySetup, pastOf, type Recalled } from '../memory/memory'
import { AgentCaller } from './agent-caller'
import { askOf } from './ask'
import { type Feed, Feeder } from './feed'
import { recalledOf } from './findings'
import type { Offer } from './protocol'
import { findAgent } from './registry'

const NOT_YET_KNOWN: Record<Offer, Recalled> = {
  answer: { pieces: [] },
  memories: {
    pieces: [],
    notes: [{ place: { kind: 'question' }, form: 'agent-memory', text: "(the agent's memories)" }],
  },
}

/** The researcher's own agent. It answers in a run without a model, and otherwise gives the model its memories. */
export function agentMemory({ index, config, setting }: MemorySetup): Memory {
  const { agent = '', agentParameters: parameters = {}, agentVersion, input, repeat, model } = config
  const wants = isNoModel(model) ? 'answer' : 'memories'
  const settings = { wants, input, parameters, repeat: repeat?.number ?? 1 } as const
  const caller = setting && new AgentCaller(setting, findAgent(agent), settings, agentVersion)
  const feeder = new Feeder(index, config)
  const once = sharedWork<Feed>()
  return {
    holdsOneMoment: true,
    async recall(recollection) {
      const feed = await once(pastOf(recollection), async () => feeder.feed(recollection))
      const ask = askOf(index, config, recollection)
      if (!caller) return NOT_YET_KNOWN[wants]
      const { instalments } = feed
      const digest = feeder.digestOf([instalments.at(-1)?.digest, recollection.question.id, ask])
      return caller.consult({ instalments, ask, digest, read: (reply) => recalledOf(reply, feed) })
    },
    close: () => caller?.close(),
  }
}
