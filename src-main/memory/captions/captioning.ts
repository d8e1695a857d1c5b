import PQueue from 'p-queue'
import { allInTheEnd } from '#main/calls/all-in-the-end'
import { isFootage, isMedia, isStill, type MediaPart, type Part, type Turn } from '#shared/nouns/history'
import type { ModelSpec } from '#shared/nouns/model'
import type { Option, Question } from '#shared/nouns/question'
import type { PlacedTurn } from '#shared/nouns/references'
import { MediaError } from '../../media/sources'
import { hasTrack } from '../cues'
import type { MemorySetup, Recollection } from '../memory'
import { Captioner, lacksCaption } from './captioner'

/** The model's line bounds the calls. This bounds what waits for it, and what is tried after a failure. */
const TURNS_AT_ONCE = 16

/** Fills in the captions that a question and its history lack. The dataset's own are always kept. */
export class Captioning {
  private readonly captioner: Captioner
  /** Turns that were over by some cut-off, and so read the same at any later one. */
  private readonly finished = new WeakMap<Turn, Turn>()

  constructor(
    private readonly setup: MemorySetup,
    model: ModelSpec,
  ) {
    this.captioner = new Captioner(setup, model)
  }

  /** Of the history, only the `wanted` turns are described. */
  async describe(recollection: Recollection, wanted: PlacedTurn[]): Promise<Recollection> {
    const described = await this.turns(recollection, wanted)
    const earlier = await allInTheEnd(
      recollection.earlier.map(async (one) => ({ ...one, question: await this.question(one.question) })),
    )
    return {
      ...recollection,
      turns: recollection.turns.map(({ at, turn }) => ({ at, turn: described.get(turn) ?? turn })),
      question: await this.question(recollection.question),
      earlier,
    }
  }

  private async turns({ history, question }: Recollection, wanted: PlacedTurn[]): Promise<Map<Turn, Turn>> {
    const { index, config } = this.setup
    const { cutoffMs = Infinity } = question
    const tracks = index.benchmark.protocol.tracks?.({ input: 'captions', options: config.options }) ?? []
    const isFootageTold = tracks.some(
      ({ track, describesFootage }) => describesFootage && hasTrack(history, track),
    )
    const isWanting = (part: Part): part is MediaPart =>
      lacksCaption(part) && !(isFootageTold && isFootage(part))

    const described = new Map<Turn, Turn>()
    const queue = new PQueue({ concurrency: TURNS_AT_ONCE })
    const faults: unknown[] = []
    for (const { turn } of wanted.filter(({ turn }) => turn.parts.some(isWanting))) {
      const isOver = (turn.endMs ?? Infinity) <= cutoffMs
      const known = isOver && this.finished.get(turn)
      if (known) described.set(turn, known)
      else {
        await queue.onSizeLessThan(1)
        if (faults.length) break
        const keep = (done: Turn) => {
          described.set(turn, done)
          if (isOver) this.finished.set(turn, done)
        }
        void queue.add(() => this.turn(turn, isWanting, cutoffMs).then(keep, (fault) => faults.push(fault)))
      }
    }
    await queue.onIdle()
    if (faults.length) throw faults[0]
    // Trimming may cost a video some captions, but a question about it is never put without any.
    const footage = [...described.values()].flatMap(({ parts }) => parts.filter(isMedia).filter(isFootage))
    if (footage.some(isWanting) && !footage.some(({ caption, captionedBy }) => caption ?? captionedBy))
      throw new MediaError(
        'None of the video could be captioned. Check the videos, and that the captioner sees.',
      )
    return described
  }

  private async turn(
    turn: Turn,
    isWanting: (part: Part) => part is MediaPart,
    cutoffMs: number,
  ): Promise<Turn> {
    const describe = async (part: MediaPart): Promise<MediaPart> => {
      if (part.kind === 'video') return this.captioner.video(part, turn, cutoffMs)
      if (isStill(part))
        return part === turn.parts.find(isStill) ? this.captioner.stills(part, turn, cutoffMs) : part
      // Only footage can be cut at the cut-off, so nothing else that spans it is ever sent.
      return (turn.endMs ?? -Infinity) > cutoffMs ? part : this.captioner.whole(part)
    }
    const parts = turn.parts.map((part) => (isWanting(part) ? this.orLeftOut(part, describe) : part))
    return { ...turn, parts: await allInTheEnd<Part>(parts) }
  }

  private async question(question: Question): Promise<Question> {
    const describe = (part: MediaPart) =>
      part.caption ? part : this.orLeftOut(part, () => this.captioner.whole(part))
    const { media, options } = question
    const withImage = async (option: Option) => ({
      ...option,
      image: option.image && (await describe(option.image)),
    })
    return {
      ...question,
      media: media && (await allInTheEnd(media.map(describe))),
      options: options && (await allInTheEnd(options.map(withImage))),
    }
  }

  /** A run that trims goes on without what cannot be described, and `shown` lists it as dropped. */
  private async orLeftOut(part: MediaPart, describe: (part: MediaPart) => Promise<MediaPart>) {
    try {
      return await describe(part)
    } catch (error) {
      if (error instanceof MediaError && this.setup.config.whenUnfit === 'trim') return part
      throw error
    }
  }
}
