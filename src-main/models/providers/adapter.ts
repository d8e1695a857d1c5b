import type { ListedModel, ModelSpec, Usage } from '#shared/nouns/model'
import type { Embeddings } from '../model'
import type { Prompt } from '../prompt'
import type { Dispensable } from '../refused-parameters'

export interface Call {
  /** Without the sampling settings that the model refuses. */
  spec: ModelSpec
  prompt: Prompt
  refused: ReadonlySet<Dispensable>
}

export type Ending =
  { kind: 'complete' | 'truncated' } | { kind: 'blocked' | 'overflow' | 'broken'; why: string }

export const NO_FINISH_REASON: Ending = { kind: 'broken', why: 'the stream ended without a finish reason.' }

export interface Reply {
  text: string
  reasoning: string
  ending: Ending
  usage: Usage | null
}

/** One wire format. It translates, and leaves every decision about a fault to its caller. */
export interface Adapter {
  /** Settings that the provider has no field for, or would ignore without saying so. */
  knownOmissions(spec: ModelSpec): Dispensable[]
  ask(call: Call, signal: AbortSignal): Promise<Reply>
  /** Absent where the provider has no embedding models. */
  embed?(spec: ModelSpec, texts: string[], signal: AbortSignal): Promise<Embeddings>
  listModels(signal: AbortSignal): Promise<ListedModel[]>
  /** For servers that list their models to anyone. Costs nothing, and throws if the key is refused. */
  checkKey?(signal: AbortSignal): Promise<void>
}

/** The transport holds the key and the time limit, and the run decides on retries. */
export const SDK_OPTIONS = { apiKey: 'unused', maxRetries: 0, timeout: 2 ** 31 - 1, logLevel: 'off' } as const
