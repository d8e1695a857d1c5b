import { unique } from '#shared/collections'
import { type History, isFootage } from '#shared/nouns/history'
import type { MemoryName } from '#shared/nouns/memory'
import { wordingOf } from '#shared/nouns/memory-templates'
import type { Failure } from '#shared/nouns/prediction'
import { describeAnswer, type Question } from '#shared/nouns/question'
import { compareTurns, type PlacedTurn, rangesWhere, turnsWithin } from '#shared/nouns/references'
import type { RunConfig } from '#shared/nouns/run'
import type { DropReason, Shown } from '#shared/nouns/shown'
import { fill } from '../benchmarks/kit/compose'
import type { DatasetIndex } from '../library/dataset-index'
import type { MediaStore } from '../media/media-store'
import { pickCues, tracksOf } from '../memory/cues'
import { type FramesByPart, framesAt, sampleFrames } from '../memory/frames'
import type { Exchange, Memory, Piece, Recalled, Recollection } from '../memory/memory'
import { type Presentation, presentationOf, sendsOriginals } from '../memory/presentation'
import { type Misfit, Presenter } from '../memory/presenter'
import { type SpansByTurn, spansByTurn } from '../memory/spans'
import type { ModelRequest } from '../models/model'

export interface Asking {
  index: DatasetIndex
  media: MediaStore
  config: RunConfig
  memory: Memory
  history: History
  question: Question
  earlier: Exchange[]
  /** The request is only to be priced or previewed. */
  isDryRun?: true
}

/** What stands for the model's reply to an earlier turn in a run with oracle history. */
export const oracleReply = ({ options, gold }: Question): string =>
  describeAnswer(options, gold?.answer ?? '')

/** A dialogue cannot go on past a question that got no reply. */
export const failureAfter = ({ id }: Question): Failure => ({
  kind: 'error',
  message: `It follows ${id}, which got no reply.`,
})

export interface Draft {
  size: number
  request: ModelRequest
  shown: Shown
  /** What had to be left out or replaced. */
  misfits: Misfit[]
}

/** A recollection, with the turns after the cut-off that no memory is given. */
export type Scene = Recollection & { later: PlacedTurn[] }

/** These send the history's own turns, found by no search, so a lack of footage or cues is the dataset's. */
const UNSEARCHED: MemoryName[] = ['full', 'recent', 'evidence', 'captions', 'zoom']

/** Drafts one question's request at any size: a number of frames where video is sent, else of the memory's pieces. */
export class Drafter {
  readonly sendsVideo: boolean
  readonly fullSize: number
  readonly leastSize: number

  constructor(
    private readonly asking: Asking,
    private readonly scene: Scene,
    private readonly recalled: Recalled,
  ) {
    const { index, config } = asking
    const { pieces } = recalled
    // Where a question must not be put without footage, the lack of any has to show.
    const needsFootage =
      UNSEARCHED.includes(config.memory) && index.benchmark.protocol.frames?.remedyForNoFootage
    const hasFootage = pieces.some(({ turns }) => turns.some(({ turn }) => turn.parts.some(isFootage)))
    this.sendsVideo = sendsOriginals(config.input) && (!!needsFootage || hasFootage)
    this.fullSize = this.sendsVideo ? (recalled.frames?.length ?? config.frames ?? 0) : pieces.length
    this.leastSize = this.sendsVideo ? 1 : 0
  }

  async draft(size: number): Promise<Draft> {
    const { index, config } = this.asking
    const { history, question, earlier } = this.scene
    const { templates, options, input } = config
    const pieces = this.sendsVideo ? this.recalled.pieces : this.recalled.pieces.slice(0, size)
    const kept = this.turnsIn(pieces)
    const presenter = new Presenter(await this.presentation(pieces, kept, size))
    // Authoring notes describe the media in words, so only an oracle that reads captions is given them.
    const withNotes = config.memory === 'evidence' && (input === 'captions' || input === 'both')
    const notes = unique((this.recalled.notes ?? []).map(({ text }) => text))
    const task = {
      context: presenter.context(history, kept, withNotes),
      question: presenter.question(question),
    }
    const messages = index.benchmark.protocol.compose({
      ...task,
      notes: notes.length ? fill(wordingOf(config, 'memory-notes'), { notes: notes.join('\n') }) : '',
      earlier: earlier.map((exchange) => ({ ...exchange, question: presenter.question(exchange.question) })),
      templates,
      options,
    })
    return {
      size,
      // The task is as large as the history, so it is kept only for those that read it.
      request: config.model.provider === 'baseline' ? { messages, task: { ...task, notes } } : { messages },
      shown: this.shown(kept, presenter),
      misfits: presenter.misfits,
    }
  }

  /** In the history's order. They are found by position, since a memory may have kept them from another question. */
  private turnsIn(pieces: Piece[]): PlacedTurn[] {
    const wanted = this.scene.history.sessions.map(() => new Set<number>())
    for (const { turns } of pieces) for (const { at } of turns) wanted[at.session]?.add(at.turn)
    return this.scene.turns.filter(({ at }) => wanted[at.session]?.has(at.turn))
  }

  private async presentation(pieces: Piece[], kept: PlacedTurn[], count: number): Promise<Presentation> {
    const { index, config } = this.asking
    const { memory, model } = config
    const { history, question } = this.scene
    const { cutoffMs } = question
    const spans = spansByTurn(pieces, kept)
    const tracks =
      UNSEARCHED.includes(memory) || pieces.length > 0
        ? tracksOf(index.benchmark.protocol, config, this.scene.turns)
        : []
    const keepsAll = memory === 'captions' || !!this.recalled.retrieved
    return {
      ...presentationOf(index, config, question, model),
      spans,
      cues: pickCues(history, kept, tracks, { cutoffMs, spans, keepsAll }),
      frames: await this.frames(kept, spans, count),
    }
  }

  private async frames(kept: PlacedTurn[], spans: SpansByTurn, count: number): Promise<FramesByPart> {
    const { index, media, config } = this.asking
    const { cutoffMs, promptFields = {} } = this.scene.question
    const [rule, locate, options] = [index.benchmark.protocol.frames, index.locate, config.options]
    if (!rule || !this.sendsVideo) return new Map()
    if (this.recalled.frames) return framesAt(kept, this.recalled.frames.slice(0, count))
    return sampleFrames(kept, { rule, count, cutoffMs, spans, options, promptFields, locate, media })
  }

  private shown(kept: PlacedTurn[], { record, blankTurns }: Presenter): Shown {
    const { pieces, retrieved, zoom, notes = [], unread = [] } = this.recalled
    const { turns, later } = this.scene
    const sent = new Set(kept.filter((placed) => !blankTurns.has(placed)))
    const [recalled, cutOff] = [new Set(this.turnsIn(pieces)), new Set(later)]
    const noted = new Set(
      turnsWithin(
        turns,
        notes.flatMap(({ place }) => (place.kind === 'turns' ? [place] : [])),
      ),
    )
    const reasonFor = (placed: PlacedTurn): DropReason | undefined => {
      if (cutOff.has(placed)) return 'after-cutoff'
      if (sent.has(placed) || noted.has(placed)) return undefined
      if (blankTurns.has(placed)) return 'modality'
      return recalled.has(placed) ? 'over-limit' : 'not-recalled'
    }
    const all = [...turns, ...later].sort((a, b) => compareTurns(a.at, b.at))
    const droppedTurns = (['not-recalled', 'modality', 'over-limit', 'after-cutoff'] as const).flatMap(
      (reason) =>
        rangesWhere(all, (placed) => reasonFor(placed) === reason).map((range) => ({
          place: { kind: 'turns' as const, ...range },
          reason,
        })),
    )
    return {
      retrieved,
      sent: rangesWhere(all, (placed) => sent.has(placed)),
      frames: record.frames.length ? record.frames : undefined,
      derived: [...record.derived, ...notes],
      dropped: [...droppedTurns, ...record.dropped, ...unread],
      zoom,
    }
  }
}
