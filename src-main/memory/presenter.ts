import { groupBy } from '#shared/collections'
import {
  type History,
  isCue,
  isFootage,
  type MediaKind,
  type MediaPart,
  type Part,
  type TextPart,
} from '#shared/nouns/history'
import type { ModelSpec } from '#shared/nouns/model'
import type { Option, Question } from '#shared/nouns/question'
import type { PartRef, PlacedTurn } from '#shared/nouns/references'
import type { Input } from '#shared/nouns/run'
import type { DropReason, Place, Shown } from '#shared/nouns/shown'
import type { LocateMedia } from '../library/locate-media'
import { type ImageEncoding, MediaError } from '../media/sources'
import { modelTraits } from '../models/traits'
import type { AskedQuestion, Block, Context } from './context'
import { missingMediaMessage } from './frames'

/** A reason why a question cannot be asked as the run's settings say. */
export interface Misfit {
  kind: 'missing-media' | 'modality' | 'context-window' | 'picture-count' | 'request-size'
  message: string
}

export interface Presentation {
  input: Input
  encoding: ImageEncoding
  /** What the model can take. Video is sent as pictures. */
  accepts(kind: MediaKind): boolean
  locate: LocateMedia
  frameOffsets: Map<MediaPart, number[]>
  /** The cues to send. */
  cues: Set<Part>
  cutoffMs: number | undefined
}

export const sendsOriginals = (input: Input): boolean => input === 'raw' || input === 'both'

export function acceptedBy(model: ModelSpec): Presentation['accepts'] {
  const { takes } = modelTraits(model)
  return (kind) => takes[kind === 'audio' ? 'audio' : 'image'] ?? true
}

/**
 * Turns parts into blocks, and records what became of each. Media that cannot be sent falls back to its
 * caption and is listed as a misfit; the caller decides whether that fails the question.
 */
export class Presenter {
  readonly record: Required<Pick<Shown, 'derived' | 'dropped' | 'frames'>> = {
    derived: [],
    dropped: [],
    frames: [],
  }
  readonly misfits: Misfit[] = []
  /** Footage of which this input sends nothing. There may be a week of it, so it is not recorded part by part. */
  readonly blankTurns = new Set<PlacedTurn>()

  constructor(private readonly how: Presentation) {}

  question({ text, date, media = [], options = [], promptFields = {} }: Question): AskedQuestion {
    return {
      text,
      date,
      promptFields,
      media: media.flatMap((part) => this.medium(part, { kind: 'question' })),
      options: options.map((option) => this.option(option)),
    }
  }

  context(history: History, turns: PlacedTurn[], withNotes: boolean): Context {
    return [...groupBy(turns, ({ at }) => at.session)].map(([position, placedTurns]) => ({
      number: position + 1,
      date: history.sessions[position]?.date,
      notes: withNotes ? history.sessions[position]?.notes : undefined,
      turns: placedTurns.map((placed) => {
        const { role, speaker, startMs } = placed.turn
        return { role, speaker, startMs, blocks: this.turn(placed) }
      }),
    }))
  }

  /** A blank option would be answered by chance, and pass for a score. */
  private option({ letter, text, image }: Option): AskedQuestion['options'][number] {
    const blocks = image ? this.medium(image, { kind: 'question', option: letter }) : []
    if (text || !image || blocks.length) return { letter, text, blocks }
    throw new MediaError(
      `Option ${letter} is a picture, and neither it nor a caption can be sent. Run on raw input, with the pictures on disk.`,
    )
  }

  private turn(placed: PlacedTurn): Block[] {
    const { startMs = 0, endMs = -Infinity, parts } = placed.turn
    if (!sendsOriginals(this.how.input) && parts.length && parts.every((part) => this.isBlank(part))) {
      this.blankTurns.add(placed)
      return []
    }
    const outlastsCutoff = endMs > (this.how.cutoffMs ?? Infinity)
    return parts.flatMap((part, index) => {
      const place = { kind: 'part', ...placed.at, part: index } as const
      if (isCue(part)) return this.cue(part, place)
      // Frames have times of their own. Anything else that spans the cut-off could tell of what follows it.
      if (outlastsCutoff && !isFootage(part)) return this.drop(place, 'after-cutoff')
      if (part.kind === 'text') return [part]
      return this.medium(outlastsCutoff ? { ...part, caption: undefined } : part, place, () =>
        isFootage(part) ? this.frames(part, place, startMs) : this.original(part),
      )
    })
  }

  private isBlank(part: Part): boolean {
    if (part.kind === 'text') return isCue(part) && !this.how.cues.has(part)
    return isFootage(part) && !this.captionOf(part)
  }

  private cue(part: TextPart, place: Place): Block[] {
    if (!this.how.cues.has(part)) return []
    this.record.derived.push({ place, form: 'caption', text: part.text })
    return [part]
  }

  private medium(part: MediaPart, place: Place, present = () => this.original(part)): Block[] {
    const { input } = this.how
    const text = this.captionOf(part)
    const caption: Block[] = text ? [{ kind: 'caption', of: part.kind, text, label: part.label }] : []
    const original = sendsOriginals(input) ? present() : 'modality'
    if (typeof original !== 'string') {
      if (input === 'raw' || !text) return original
      if (original.length) return [...original, ...caption]
    } else if (!text) return this.drop(place, original)
    this.record.derived.push({ place, form: 'caption', text })
    return caption
  }

  private captionOf({ caption }: MediaPart): string | undefined {
    return this.how.input === 'text' ? undefined : caption
  }

  private original(part: MediaPart): Block[] | DropReason {
    const { kind, label } = part
    if (kind === 'video') return this.misfit('modality', 'A video in the question itself cannot be sent.')
    return this.withFile(part, (file) => [
      kind === 'audio'
        ? { kind, file, label }
        : { kind, source: { file, encoding: this.how.encoding }, label },
    ])
  }

  private frames(part: MediaPart, at: PartRef, startMs: number): Block[] | DropReason {
    const { encoding, frameOffsets } = this.how
    const offsetsMs = frameOffsets.get(part)
    if (!offsetsMs) return []
    return this.withFile(part, (file) => {
      this.record.frames.push({ session: at.session, turn: at.turn, part: at.part, offsetsMs })
      return offsetsMs.map((offsetMs) => ({
        kind: 'image',
        source: { file, frameAtMs: part.kind === 'video' ? offsetMs : undefined, encoding },
        label: part.label,
        atMs: startMs + offsetMs,
      }))
    })
  }

  private withFile(part: MediaPart, present: (file: string) => Block[]): Block[] | DropReason {
    if (!this.how.accepts(part.kind)) return this.misfit('modality', `The model takes no ${part.kind}.`)
    const file = this.how.locate(part.path)
    return file ? present(file) : this.misfit('missing-media', missingMediaMessage(part))
  }

  private misfit(kind: Misfit['kind'] & DropReason, message: string): DropReason {
    this.misfits.push({ kind, message })
    return kind
  }

  private drop(place: Place, reason: DropReason): Block[] {
    this.record.dropped.push({ place, reason })
    return []
  }
}
