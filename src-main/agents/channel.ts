import { setTimeout as sleep } from 'node:timers/promises'
import type { z } from 'zod'
import { describeIssues } from '#shared/errors'
import { ellipsis } from '#shared/format'
import type { RegisteredAgent } from '#shared/nouns/agent'
import { RecallError } from '../memory/memory'
import { scrubber } from '../secrets/scrubber'
import { type Envelope, envelope, type Requests } from './protocol'
import { Subprocess } from './subprocess'

const LONGEST_REPLY = 16_000_000
const LOG_DELAY_MS = 50
const KEPT_LOG = 4000
/** Room for a key that straddles the start of what is kept, which could not be recognised by its tail. */
const LOG_MARGIN = 8000

/** JSON lines to and from one process, a request at a time. A breach of the protocol ends the process. */
export class Channel {
  private readonly subprocess: Subprocess
  private readonly scrubLog = scrubber(4)
  // A short password may be a common word, and hiding it would change an answer.
  private readonly scrubReply = scrubber(20)
  private stderr = ''
  private unfinishedLine = ''
  private lastId = 0
  private waiting: ((line: string | null) => void) | undefined
  private breach: string | undefined

  constructor(private readonly agent: RegisteredAgent) {
    this.subprocess = new Subprocess(agent)
    const { stdout, stderr } = this.subprocess.child
    stdout.setEncoding('utf8').on('data', (chunk: string) => this.receive(chunk))
    stderr.setEncoding('utf8').on('data', (chunk: string) => {
      this.stderr = (this.stderr + chunk).slice(-KEPT_LOG - LOG_MARGIN)
    })
    void this.subprocess.ended.then((how) => this.breakOff(how))
  }

  get isOpen(): boolean {
    return this.breach === undefined
  }

  /** Throws `RecallError`, or the signal's reason once it is aborted. */
  async exchange<Type extends keyof Requests>(
    type: Type,
    request: Requests[Type],
    signal: AbortSignal,
  ): Promise<Envelope> {
    signal.throwIfAborted()
    const id = ++this.lastId
    const line = this.isOpen ? await this.send({ id, type, ...request }, signal) : null
    if (line === null) {
      const fault = await this.fail(this.breach ?? 'ended')
      signal.throwIfAborted()
      throw fault
    }
    const json = parseJson(line, this.scrubReply)
    if (json === undefined)
      throw await this.fail('wrote a line that is not JSON to its standard output', line)
    const reply = await this.read(envelope, json)
    if (reply.id !== id) throw await this.fail('replied to another request than the one it was sent', line)
    return reply
  }

  async read<Value>(schema: z.ZodType<Value>, reply: unknown): Promise<Value> {
    const { success, data, error } = schema.safeParse(reply)
    if (success) return data
    throw await this.fail(`broke the protocol (${describeIssues(error, 'The reply')})`, JSON.stringify(reply))
  }

  /** For an error that the agent has told of, and outlives. */
  async reported(what: string): Promise<RecallError> {
    // The two pipes are read apart, so its traceback may arrive after its reply.
    await sleep(LOG_DELAY_MS)
    return this.fault(what)
  }

  /** What went wrong, with the end of what the agent has written to its standard error. */
  private fault(what: string, output?: string): RecallError {
    const quoted = output === undefined ? '' : `\nIts output: ${ellipsis(this.scrubLog(output), 500)}`
    const log = `${this.scrubLog(this.stderr).slice(-KEPT_LOG).trimEnd()}${quoted}`.trim()
    const message = `The agent ${this.agent.name} ${ellipsis(this.scrubLog(what), 500).replace(/\.?$/, '.')}`
    return new RecallError({ kind: 'error', message, log: log || undefined })
  }

  close(): Promise<void> {
    this.breakOff('was closed')
    return this.subprocess.finish()
  }

  private async fail(what: string, output?: string): Promise<RecallError> {
    this.breakOff(what)
    await this.subprocess.terminate()
    return this.fault(what, output)
  }

  /** Gives the next line, or null when there will be none. */
  private async send(request: object, signal: AbortSignal): Promise<string | null> {
    const { timeoutSeconds } = this.agent
    const cancel = () => this.breakOff('was cancelled')
    const timer = setTimeout(
      () => this.breakOff(`gave no reply within its time limit of ${timeoutSeconds} s`),
      timeoutSeconds * 1000,
    )
    signal.addEventListener('abort', cancel)
    const line = await new Promise<string | null>((resolve) => {
      this.waiting = resolve
      this.subprocess.child.stdin.write(`${asciiJson(request)}\n`)
    })
    clearTimeout(timer)
    signal.removeEventListener('abort', cancel)
    return line
  }

  private receive(chunk: string): void {
    if (!this.isOpen) return
    const [first = '', ...rest] = chunk.split('\n')
    const lines = [this.unfinishedLine + first, ...rest]
    this.unfinishedLine = lines.pop() ?? ''
    for (const line of lines.filter((line) => line.trim())) {
      if (this.waiting) this.deliver(line)
      else this.breakOff('wrote to its standard output unasked')
    }
    if (this.unfinishedLine.length > LONGEST_REPLY)
      this.breakOff('wrote a line of over 16 million characters')
  }

  private breakOff(why: string): void {
    this.breach ??= why
    this.deliver(null)
  }

  private deliver(line: string | null): void {
    this.waiting?.(line)
    this.waiting = undefined
  }
}

/** Read right whatever encoding an agent's input defaults to, and whatever it takes for a line break. */
const asciiJson = (value: object) =>
  JSON.stringify(value).replace(
    /[\u0080-\uffff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )

function parseJson(line: string, scrub: (text: string) => string): unknown {
  try {
    return JSON.parse(line, (_, value: unknown) => (typeof value === 'string' ? scrub(value) : value))
  } catch {
    return undefined
  }
}
