import { groupBy } from '#shared/collections'
import {
  type History,
  isCue,
  isFootage,
  isStill,
  type MediaPart,
  type Part,
  type Span,
  type TextPart,
  type Turn,
} from '#shared/nouns/history'
import type { Option, Question } from '#shared/nouns/question'
import type { PartRef, PlacedTurn } from '#shared/nouns/references'
import type { DropReason, Place, Shown } from '#shared/nouns/shown'
import { missingMediaMessage } from '../library/missing-media'
import { MediaError } from '../media/sources'
import type { AskedQuestion, Block, Context } from '../models/context'
import { type Presentation, sendsOriginals } from './presentation'
import { isPicked } from './spans'

/** A reason why a question cannot be asked as the run's settings say. */
export interface Misfit {
  kind: 'missing-media' | 'modality' | 'context-window' | 'picture-count' | 'request-size'
  message: string
}

export const MISFIT_REMEDY = 'Run on captions, or let the run trim what cannot be sent.'

type Caption = { text: string; span?: Span }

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
    const { turn } = placed
    const { startMs = 0, parts } = turn
    const isWordsOnly = !sendsOriginals(this.how.input)
    if (isWordsOnly && parts.length && parts.every((part) => this.isBlank(part, turn))) {
      this.blankTurns.add(placed)
      return []
    }
    const areStillsTold = isWordsOnly && parts.some((part) => isStill(part) && part.timedCaptions)
    return parts.flatMap((part, index) => {
      const place = { kind: 'part', ...placed.at, part: index } as const
      if (isCue(part)) return this.cue(part, place)
      // Frames have times of their own. Anything else that spans the cut-off could tell of what follows it.
      if (this.outlastsCutoff(turn) && !isFootage(part)) return this.drop(place, 'after-cutoff')
      if (part.kind === 'text') return [part]
      // One caption stands for all the stills of a turn.
      if (areStillsTold && isStill(part) && this.isBlank(part, turn)) return []
      return this.medium(part, place, this.captionsOf(part, turn), () =>
        isFootage(part) ? this.frames(part, place, startMs) : this.original(part),
      )
    })
  }

  private outlastsCutoff({ endMs = -Infinity }: { endMs?: number }): boolean {
    return endMs > (this.how.cutoffMs ?? Infinity)
  }

  private isBlank(part: Part, turn: Turn): boolean {
    if (part.kind === 'text') return isCue(part) && !this.how.cues?.has(part)
    return isFootage(part) && !this.captionsOf(part, turn).length
  }

  private cue(part: TextPart, place: Place): Block[] {
    if (!this.how.cues?.has(part)) return []
    this.record.derived.push({ place, form: 'caption', text: part.text })
    return [part]
  }

  private medium(
    part: MediaPart,
    place: Place,
    captions = this.captionsOf(part),
    present = () => this.original(part),
  ): Block[] {
    const { kind, label, captionedBy: writer } = part
    const original = sendsOriginals(this.how.input) ? present() : 'modality'
    const isUnsent = typeof original === 'string'
    if (!captions.length) return isUnsent ? this.drop(place, original) : original
    if (!isUnsent && this.how.input === 'raw') return original
    const beside = isUnsent ? [] : original
    const isBesideOriginal = beside.length > 0 || undefined
    if (writer || !isBesideOriginal) {
      for (const caption of captions)
        this.record.derived.push({ place, form: 'caption', ...caption, writer, isBesideOriginal })
    }
    return [
      ...beside,
      ...captions.map((caption): Block => ({ kind: 'caption', of: kind, label, ...caption })),
    ]
  }

  /** One that ends after the cut-off could tell of what follows it. The question's own media has no turn. */
  private captionsOf({ caption, timedCaptions = [] }: MediaPart, turn?: Turn): Caption[] {
    if (this.how.input === 'text') return []
    const stretches = timedCaptions
      .filter((timed) => !this.outlastsCutoff(timed) && isPicked(timed, turn && this.how.spans?.get(turn)))
      .map(({ text, ...span }) => ({ text, span }))
    return caption && !(turn && this.outlastsCutoff(turn)) ? [{ text: caption }, ...stretches] : stretches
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
    const { encoding } = this.how
    const frames = this.how.frames?.get(part)
    if (!frames) return []
    return this.withFile(part, (file) => {
      const offsetsMs = frames.map(({ offsetMs }) => offsetMs)
      this.record.frames.push({ session: at.session, turn: at.turn, part: at.part, offsetsMs })
      return frames.map(({ offsetMs, time }) => ({
        kind: 'image',
        source: { file, frameAtMs: part.kind === 'video' ? offsetMs : undefined, encoding },
        label: part.label,
        atMs: startMs + offsetMs,
        time,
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
