import type { MediaKind, Part } from '#shared/nouns/history'
import type { ModelSpec } from '#shared/nouns/model'
import type { Question } from '#shared/nouns/question'
import type { Input, RunConfig } from '#shared/nouns/run'
import type { DatasetIndex } from '../library/dataset-index'
import type { LocateMedia } from '../library/locate-media'
import type { ImageEncoding } from '../media/sources'
import { modelTraits } from '../models/traits'
import type { FramesByPart } from './frames'
import type { SpansByTurn } from './spans'

/** What a presenter may send, and in which form. */
export interface Presentation {
  input: Input
  encoding: ImageEncoding
  /** What the model can take. Video is sent as pictures. */
  accepts(kind: MediaKind): boolean
  locate: LocateMedia
  /** The frames, the stretches and the cues to send. */
  frames?: FramesByPart
  spans?: SpansByTurn
  cues?: Set<Part>
  cutoffMs: number | undefined
}

export const sendsOriginals = (input: Input): boolean => input === 'raw' || input === 'both'

export function acceptedBy(model: ModelSpec): Presentation['accepts'] {
  const { takes } = modelTraits(model)
  return (kind) => takes[kind === 'audio' ? 'audio' : 'image'] ?? true
}

/** For one question of a run, without frames or cues. With no `reader`, any medium is taken. */
export const presentationOf = (
  { benchmark, locate }: DatasetIndex,
  { input, options }: RunConfig,
  { cutoffMs }: Question,
  reader?: ModelSpec,
): Presentation => ({
  input,
  locate,
  cutoffMs,
  encoding: benchmark.protocol.imageEncoding(options),
  accepts: reader ? acceptedBy(reader) : () => true,
})
