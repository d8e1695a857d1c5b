import { allInTheEnd } from '#main/calls/all-in-the-end'
import { unique } from '#shared/collections'
import { CAPTION_DEFAULTS } from '#shared/nouns/captioning'
import { isMedia, isStill, type MediaPart, type Part, type Span, type Turn } from '#shared/nouns/history'
import { type MemoryTemplate, wordingOf } from '#shared/nouns/memory-templates'
import { type ModelSpec, modelLabel } from '#shared/nouns/model'
import { fill, text } from '../../benchmarks/kit/compose'
import { middlesOf, spreadEvenly } from '../../benchmarks/kit/uniform-frames'
import { locateOrFail } from '../../library/missing-media'
import { type ImageEncoding, MediaError } from '../../media/sources'
import type { Content } from '../../models/model'
import { clipMeasurer, type MeasureClip } from '../clip-lengths'
import type { MemorySetup } from '../memory'
import { acceptedBy } from '../presentation'
import { stretchesOf } from './stretches'

/** Asked for, so that a caption ends well before the output limit. */
const WORDS_PER_TOKEN = 0.3

/**
 * Has a model describe one file. A request holds nothing but the media and fixed words, so it can tell of no
 * question, and the cache answers it wherever the file comes again.
 */
export class Captioner {
  private readonly measure: MeasureClip
  private readonly encoding: ImageEncoding
  private readonly accepts: ReturnType<typeof acceptedBy>

  constructor(
    private readonly setup: MemorySetup,
    private readonly model: ModelSpec,
  ) {
    this.measure = clipMeasurer(setup)
    // The benchmark's default, so that runs with other options share their captions.
    this.encoding = setup.index.benchmark.protocol.imageEncoding({})
    this.accepts = acceptedBy(model)
  }

  /** A picture, a recording, or a clip that has no place on a history's clock. */
  async whole(part: MediaPart): Promise<MediaPart> {
    if (part.kind === 'video') {
      const { lengthMs } = await this.measure(part)
      return this.with(part, { caption: await this.stretch(part, { startMs: 0, endMs: lengthMs }) })
    }
    const caption = await (part.kind === 'audio'
      ? this.write('caption-audio', [{ kind: 'audio', file: this.fileOf(part) }])
      : this.write('caption-picture', [this.picture(this.fileOf(part))]))
    return this.with(part, { caption })
  }

  async video(part: MediaPart, turn: Turn, cutoffMs: number): Promise<MediaPart> {
    const { captionSeconds = CAPTION_DEFAULTS.captionSeconds } = this.setup.config
    const { startMs = 0, endMs = -Infinity } = turn
    const { lengthMs } = await this.measure(part, turn)
    const stretches = stretchesOf(lengthMs, captionSeconds * 1000, cutoffMs - startMs)
    const timedCaptions = await allInTheEnd(
      stretches.map(async (stretch) => ({
        startMs: startMs + stretch.startMs,
        endMs: startMs + stretch.endMs,
        text: await this.stretch(part, stretch),
      })),
    )
    const isOneAndWhole = stretches.length === 1 && Math.max(endMs, startMs + lengthMs) <= cutoffMs
    return this.with(part, isOneAndWhole ? { caption: timedCaptions[0]?.text } : { timedCaptions })
  }

  /** The stills of a turn stand for a clip, whose caption goes with the first of them. */
  async stills(first: MediaPart, turn: Turn, cutoffMs: number): Promise<MediaPart> {
    const { startMs = first.atMs ?? 0, endMs = startMs } = turn
    const stills = turn.parts.filter(isStill).filter(({ atMs }) => atMs <= cutoffMs)
    if (!stills.length) return first
    const picked = unique(spreadEvenly(stills.length, this.frameCount)).flatMap((at) => stills[at] ?? [])
    const span = { startMs, endMs: Math.min(endMs, cutoffMs) }
    const frames = picked.map((still) => this.picture(this.fileOf(still)))
    return this.with(first, { timedCaptions: [{ ...span, text: await this.clip(frames, span) }] })
  }

  private get frameCount(): number {
    return this.setup.config.captionFrames ?? CAPTION_DEFAULTS.captionFrames
  }

  private stretch(part: MediaPart, stretch: Span): Promise<string> {
    const file = this.fileOf(part)
    const times = middlesOf(stretch.endMs - stretch.startMs, this.frameCount)
    return this.clip(
      times.map((offsetMs) => this.picture(file, Math.floor(stretch.startMs + offsetMs))),
      stretch,
    )
  }

  private clip(frames: Content[], { startMs, endMs }: Span): Promise<string> {
    const seconds = Math.ceil((endMs - startMs) / 1000)
    return this.write('caption-clip', frames, { count: frames.length, seconds })
  }

  private async write(template: MemoryTemplate, media: Content[], values = {}): Promise<string> {
    const { config, assistants } = this.setup
    const words = Math.round((this.model.maxOutputTokens ?? 0) * WORDS_PER_TOKEN)
    const content = [...media, text(fill(wordingOf(config, template), { ...values, words }))]
    const reply = await assistants.ask({ purpose: 'caption', messages: [{ role: 'user', content }] })
    return `${reply.text.trim().replace(/\s*\n\s*/g, ' ')}${reply.isTruncated ? ' [cut short]' : ''}`
  }

  private picture(file: string, frameAtMs?: number): Content {
    return { kind: 'image', source: { file, frameAtMs, encoding: this.encoding } }
  }

  private fileOf(part: MediaPart): string {
    if (this.accepts(part.kind)) return locateOrFail(part, this.setup.index.locate)
    throw new MediaError(
      `The captioner ${modelLabel(this.model)} takes no ${part.kind}. Choose one that does.`,
    )
  }

  private with(part: MediaPart, captions: Pick<MediaPart, 'caption' | 'timedCaptions'>): MediaPart {
    return { ...part, ...captions, captionedBy: modelLabel(this.model) }
  }
}

export const lacksCaption = (part: Part): part is MediaPart => isMedia(part) && !part.caption
