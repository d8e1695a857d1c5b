import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { RegisteredAgent } from '#shared/nouns/agent'
import type { Failure } from '#shared/nouns/prediction'
import type { MediaStore } from '../media/media-store'
import { RecallError } from '../memory/memory'
import { Channel } from './channel'
import type { Instalment } from './feed'
import { discardFolder, Handover, type Original, tempFolder } from './handover'
import {
  type AgentUsage,
  type Ask,
  type Envelope,
  FINDINGS,
  type Finding,
  greeting,
  PROTOCOL_VERSION,
  type Requests,
  type Settings,
} from './protocol'

/** Makes a request, and may bill it or refuse to make it. */
export type Meter = (type: keyof Requests, send: () => Promise<Envelope>) => Promise<Envelope>

export interface AgentSetup {
  registered: RegisteredAgent
  settings: Settings
  media: MediaStore
  meter: Meter
  /** Gives up the request that is under way. */
  signal: AbortSignal
}

export interface Reply {
  finding: Finding
  usage: AgentUsage | null
  latencyMs: number
}

/** The agent failed on the instalment with this digest. */
export class FeedingError extends RecallError {
  constructor(
    failure: Failure,
    readonly digest: string,
  ) {
    super(failure)
  }
}

/** One process of an agent, and the history that it holds. Its faults are thrown as `RecallError`. */
export class Agent {
  readonly channel: Channel
  /** With the digests of the instalments that it has taken in. Absent when the next question needs a new start. */
  private history: { digests: string[]; handover: Handover } | undefined
  private folder: string | undefined

  constructor(private readonly setup: AgentSetup) {
    this.channel = new Channel(setup.registered)
  }

  async greet() {
    const reply = await this.request('hello', { protocol: PROTOCOL_VERSION, ...this.setup.settings })
    return this.channel.read(greeting, reply)
  }

  /** Makes it hold these instalments and no others, adding only those that it lacks where that is enough. */
  async hold(instalments: Instalment[]): Promise<void> {
    const isOnTheWay = this.history?.digests.every((digest, at) => digest === instalments[at]?.digest)
    try {
      const { digests, handover } = (isOnTheWay && this.history) || (await this.start())
      for (const { session, digest } of instalments.slice(digests.length)) {
        const handed = await handover.session(session)
        if (handed.turns.length) await this.request('add', { session: handed })
        digests.push(digest)
      }
    } catch (error) {
      if (!(error instanceof RecallError)) throw error
      const failedOn = instalments[this.history?.digests.length ?? 0]
      this.history = undefined
      throw failedOn ? new FeedingError(error.failure, failedOn.digest) : error
    }
  }

  async ask(ask: Ask<Original>): Promise<Reply> {
    const folder = await tempFolder()
    try {
      const handed = await new Handover(folder, this.setup.media).ask(ask)
      const startedAt = performance.now()
      const reply = await this.request('ask', handed)
      const latencyMs = Math.round(performance.now() - startedAt)
      const finding = await this.channel.read<Finding>(FINDINGS[this.setup.settings.wants], reply)
      return { finding, usage: reply.usage ?? null, latencyMs }
    } finally {
      await discardFolder(folder)
    }
  }

  async close(): Promise<void> {
    await this.channel.close()
    if (this.folder) await discardFolder(this.folder)
  }

  private async start() {
    this.history = undefined
    const previous = this.folder
    this.folder = await tempFolder()
    const folder = join(this.folder, 'memory')
    await mkdir(folder)
    try {
      await this.request('start', { folder })
    } finally {
      // Only now has the agent let go of its files, which Windows will not remove while they are open.
      if (previous) await discardFolder(previous)
    }
    this.history = { digests: [], handover: new Handover(this.folder, this.setup.media) }
    return this.history
  }

  private async request<Type extends keyof Requests>(type: Type, request: Requests[Type]): Promise<Envelope> {
    const { meter, signal } = this.setup
    const reply = await meter(type, () => this.channel.exchange(type, request, signal))
    if (type === 'ask' && reply.changed) this.history = undefined
    if (typeof reply.error === 'string')
      throw await this.channel.reported(`failed at "${type}": ${reply.error}`)
    return reply
  }
}
