import PQueue from 'p-queue'
import { allInTheEnd } from '#main/calls/all-in-the-end'
import { unique } from '#shared/collections'
import { recordReuse } from '../../calls/ledger'
import type { Line } from '../../calls/line'
import { countTextTokens } from '../../calls/tokens'
import type { Embed } from '../../models/model'
import { openEmbeddings } from '../../models/open-model'
import { packed } from '../chunks'
import { RecallError } from '../memory'
import { VectorCache } from './vector-cache'

/** The most that text-embeddings-inference takes by default, and less than any hosted service's limit. */
const BATCH_SIZE = 32

export const batchesOf = (texts: string[]): string[][] => packed(texts, () => 1, BATCH_SIZE)

/** Gets one model's vectors for a run. No text is sent twice. */
export class Embedder {
  private readonly cache: VectorCache
  private readonly inFlight = new Map<string, Promise<void>>()
  private dimensions: number | undefined

  private constructor(
    private readonly line: Line,
    private readonly send: Embed,
  ) {
    this.cache = new VectorCache(line.setting.workspace, line.spec)
  }

  static async open(line: Line): Promise<Embedder> {
    return new Embedder(line, await openEmbeddings(line.spec))
  }

  async embed(texts: string[]): Promise<Float32Array[]> {
    const { workspace, runId, cache } = this.line.setting
    const stored = this.cache.read(texts)
    // A run that skips the cache still sends a text only once.
    const missing = unique(
      texts.filter((_, at) => !(cache.reads ? stored[at] : stored[at]?.paidBy === runId)),
    )
    // Servers bill by the batch, so a single vector's cost is not known.
    if (cache.reads && stored.some((held) => held && held.paidBy !== runId))
      recordReuse(workspace, runId, { key: 'vectors', purpose: 'embedding', costUsd: null })
    const inTurn = untilFirstFault(this.line.concurrency)
    for (const batch of batchesOf(missing.filter((text) => !this.inFlight.has(text)))) {
      const fetching = inTurn(() => this.fetch(batch)).finally(() => {
        for (const text of batch) this.inFlight.delete(text)
      })
      for (const text of batch) this.inFlight.set(text, fetching)
    }
    await allInTheEnd(unique(missing.map((text) => this.inFlight.get(text))))
    return (missing.length ? this.cache.read(texts) : stored).map((held) => this.checked(held?.vector))
  }

  close(): void {
    this.cache.close()
  }

  private async fetch(texts: string[]): Promise<void> {
    const result = await this.line.call({
      send: (signal) => this.send(texts, signal),
      countInput: () => countTextTokens(texts, 'exact'),
    })
    if ('failure' in result) throw new RecallError(result.failure, 'The embedding model')
    const vectors = new Map(texts.map((text, at) => [text, normalised(result.vectors[at] ?? [])]))
    this.cache.save(this.line.setting.runId, vectors)
  }

  private checked(vector: Float32Array | undefined): Float32Array {
    this.dimensions ??= vector?.length
    if (vector && vector.length === this.dimensions) return vector
    throw new RecallError({
      kind: 'error',
      message: `The vectors of ${this.line.spec.name} differ in length, so the server has changed the model behind that name. Run again with --no-cache.`,
    })
  }
}

/** Once one piece of work has failed, those that still wait fail alike, since each would be retried at length in vain. */
function untilFirstFault(concurrency: number): (work: () => Promise<void>) => Promise<void> {
  const queue = new PQueue({ concurrency })
  let failed: Promise<void> | undefined
  return (work) =>
    queue.add(() => {
      const result = failed ?? work()
      result.catch(() => {
        failed = result
      })
      return result
    })
}

function normalised(vector: number[]): Float32Array {
  const length = Math.hypot(...vector) || 1
  return Float32Array.from(vector, (value) => value / length)
}
