import type { Span } from '#shared/nouns/history'
import { MEMORY_DEFAULTS } from '#shared/nouns/memory'
import { wordingOf } from '#shared/nouns/memory-templates'
import type { Question } from '#shared/nouns/question'
import { ZOOM_REFUSALS, type ZoomRound } from '#shared/nouns/zoom'
import { blockContent, fill, joinTexts, paragraphs, text, textMessage } from '../../benchmarks/kit/compose'
import { locateOrFail } from '../../library/missing-media'
import type { Content, Message } from '../../models/model'
import type { MemorySetup, Recalled, Recollection } from '../memory'
import { presentationOf } from '../presentation'
import { Presenter } from '../presenter'
import type { Reel, ReelFrame } from './reel'
import { readRequest, writeTime, writeWindow } from './times'

const MOST_WINDOWS = 3

/** One question's rounds of looking. Half of the frames go to the first sample, and the rounds share the rest. */
export class Search {
  private readonly frames: ReelFrame[] = []
  private readonly messages: Message[] = []
  /** What the next message will hold. */
  private pending: Content[] = []

  constructor(
    private readonly setup: MemorySetup,
    private readonly recollection: Recollection,
    private readonly reel: Reel,
    private readonly whole: Span,
  ) {}

  async run(): Promise<Pick<Recalled, 'frames' | 'zoom'>> {
    const { frames: budget = 0, zoomRounds = MEMORY_DEFAULTS.zoomRounds } = this.setup.config
    this.pending = this.opening()
    const sampled = (await this.show(this.whole, Math.floor(budget / 2))).length
    const rounds: ZoomRound[] = []
    while (rounds.length < zoomRounds && this.frames.length < budget && rounds.at(-1)?.reading !== 'done') {
      const allowance = Math.ceil((budget - this.frames.length) / (zoomRounds - rounds.length))
      rounds.push(await this.round({ round: rounds.length + 1, rounds: zoomRounds, frames: allowance }))
    }
    // If the answer's request must be trimmed, what the model looked at last is kept longest.
    const frames = this.frames.map(({ moment, atMs }) => ({ ...moment, time: this.time(atMs) })).reverse()
    return { frames, zoom: { sampled, rounds } }
  }

  private async round(terms: { round: number; rounds: number; frames: number }): Promise<ZoomRound> {
    const { config, assistants } = this.setup
    const most = Math.min(MOST_WINDOWS, terms.frames)
    const example = `ZOOM ${this.label(this.whole)}`
    const request = text(fill(wordingOf(config, 'zoom-request'), { ...terms, windows: most, example }))
    this.messages.push({ role: 'user', content: joinTexts([...this.pending.splice(0), request]) })
    const errand = { messages: [...this.messages], questionId: this.recollection.question.id }
    const { text: reply, isStandIn } = await assistants.ask({ purpose: 'zoom', ...errand })
    this.messages.push(textMessage('assistant', reply))

    // An estimate takes the dearest course: every round, with all of its frames.
    const { reading, windows } = isStandIn
      ? { reading: 'windows' as const, windows: [this.whole] }
      : readRequest(reply, this.whole.endMs)
    if (reading === 'unreadable') this.pending.push(text(wordingOf(config, 'zoom-unreadable')))
    return { reply, reading, ...(await this.grant(windows, most, terms.frames)) }
  }

  private async grant(asked: Span[], most: number, allowance: number) {
    const refused: ZoomRound['refused'] = []
    const granted: NonNullable<ReturnType<Reel['clamp']>>[] = []
    for (const window of asked) {
      const clamped = this.reel.clamp(window)
      if (clamped && granted.length < most) granted.push(clamped)
      else refused.push({ label: this.label(window), reason: clamped ? 'too-many' : 'no-footage' })
    }
    for (const { label, reason } of refused) this.pending.push(text(`${label}: ${ZOOM_REFUSALS[reason]}.`))

    const windows: ZoomRound['windows'] = []
    let left = allowance
    for (const { from, to, ...span } of granted) {
      const label = this.label(span)
      this.pending.push(text(`${label}:`))
      const frames = await this.show(span, Math.ceil(left / (granted.length - windows.length)))
      left -= frames.length
      windows.push({ from, to, label, frames: frames.map(({ moment }) => moment) })
    }
    return { windows, refused }
  }

  private async show(window: Span, count: number): Promise<ReelFrame[]> {
    const { index, config } = this.setup
    const encoding = index.benchmark.protocol.imageEncoding(config.options)
    const frames = await this.reel.take(window, count)
    for (const { part, moment, atMs } of frames) {
      const frameAtMs = part.kind === 'video' ? moment.offsetMs : undefined
      const source = { file: locateOrFail(part, index.locate), frameAtMs, encoding }
      this.pending.push(...blockContent({ kind: 'image', source, label: part.label, time: this.time(atMs) }))
    }
    this.frames.push(...frames)
    return frames
  }

  private opening(): Content[] {
    const { index, config } = this.setup
    const { question, earlier } = this.recollection
    const { media, options } = new Presenter(presentationOf(index, config, question, config.model)).question(
      question,
    )
    const pictures = options.flatMap(({ letter, blocks }) =>
      blocks.length ? [text(`${letter}.`), ...blocks.flatMap(blockContent)] : [],
    )
    const asked = paragraphs(
      ...earlier.map((one) => `Asked earlier: ${inWords(one.question)}\nYou replied: ${one.reply}`),
      `Question${question.date ? `, asked at ${question.date}` : ''}: ${inWords(question)}`,
    )
    const [start, end] = [this.time(this.whole.startMs), this.time(this.whole.endMs)]
    const words = fill(wordingOf(config, 'zoom-opening'), { question: asked, start, end })
    return [...media.flatMap(blockContent), ...pictures, text(words)]
  }

  private time(atMs: number): string {
    return writeTime(atMs, this.whole.endMs)
  }

  private label(window: Span): string {
    return writeWindow(window, this.whole.endMs)
  }
}

const inWords = ({ text, options = [] }: Question): string =>
  [text, ...options.map((option) => `${option.letter}. ${option.text}`)].join('\n')
