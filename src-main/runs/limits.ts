import { sum } from '#shared/collections'
import { formatCount } from '#shared/format'
import { middlesOf } from '../benchmarks/kit/uniform-frames'
import { contentOf, countTokens, mostTokens, sentSize, textBytes } from '../calls/tokens'
import type { MediaStore } from '../media/media-store'
import type { ImageSource } from '../media/sources'
import type { Misfit } from '../memory/presenter'
import type { Content, Message, ModelRequest } from '../models/model'
import { modelTraits } from '../models/traits'
import type { Asking } from './drafter'

const BASE64_GROWTH = 4 / 3
const BYTES_PER_PIXEL = 3
/** No sample is this far out, and counting a week of captions takes a second a question. */
const SURELY_OVER = 4
/** An estimate cuts only so many frames of a request, if it would fit with all of them this much denser than any of those. */
const SAMPLED_FRAMES = 4
const SAMPLE_MARGIN = 2

type Measuring = Pick<Asking, 'config' | 'media' | 'isDryRun'>

function excess(kind: Misfit['kind'], size: number, unit: string, limit: number): Misfit | null {
  if (size <= limit) return null
  return {
    kind,
    message: `The request holds ${formatCount(size)} ${unit}, and the limit is ${formatCount(limit)}.`,
  }
}

/** The first limit of the run or its model that a request would pass. Limits that are not known are the server's to tell. */
export async function overLimit(request: ModelRequest, measuring: Measuring): Promise<Misfit | null> {
  const { config } = measuring
  const { maxImages, maxRequestBytes } = modelTraits(config.model)
  const pictures = contentOf(request.messages).filter(({ kind }) => kind === 'image').length
  const misfit =
    excess('picture-count', pictures, 'pictures', maxImages ?? Infinity) ??
    (await overTokenLimit(request, measuring))
  if (misfit || !maxRequestBytes) return misfit
  const bytes = await bytesOver(maxRequestBytes, request.messages, measuring)
  return excess('request-size', bytes, 'bytes', maxRequestBytes)
}

export async function overTokenLimit(
  { messages }: ModelRequest,
  { config: { model, contextTokens }, media }: Measuring,
): Promise<Misfit | null> {
  const window = modelTraits(model).contextTokens
  const limit = contextTokens ?? (window && window - (model.maxOutputTokens ?? 0))
  // A cheap upper bound comes first, since most requests are nowhere near the limit.
  if (!limit || (await mostTokens(messages, model, media)) <= limit) return null
  const sampled = await countTokens(messages, model, media, 'sampled')
  if (sampled > limit * SURELY_OVER) return excess('context-window', sampled, 'tokens or so', limit)
  return excess('context-window', await countTokens(messages, model, media, 'exact'), 'tokens', limit)
}

/** Exact when it is over `limit`; below that it may be only an upper bound, which spares encoding the pictures. */
async function bytesOver(
  limit: number,
  messages: Message[],
  { media, isDryRun }: Measuring,
): Promise<number> {
  const content = contentOf(messages)
  const measure = async (bytesOf: (source: ImageSource) => Promise<number>) => {
    const sizes = await Promise.all(
      content.map(async (item) => {
        if (item.kind === 'text') return 0
        return item.kind === 'audio' ? (await media.audio(item.file)).bytes.length : bytesOf(item.source)
      }),
    )
    return textBytes(messages) + Math.ceil(sum(sizes) * BASE64_GROWTH)
  }
  const bound = (perFramePixel: number) =>
    measure(
      async (source) => (await pixelsOf(source, media)) * (isFrame(source) ? perFramePixel : BYTES_PER_PIXEL),
    )

  let most = await bound(BYTES_PER_PIXEL)
  if (most > limit && isDryRun)
    most = await bound(SAMPLE_MARGIN * (await densestSampledFrame(content, media)))
  return most > limit ? measure((source) => encodedBytes(source, media)) : most
}

/** In bytes a pixel. */
async function densestSampledFrame(content: Content[], media: MediaStore): Promise<number> {
  const frames = content.flatMap((item) => (item.kind === 'image' && isFrame(item.source) ? item.source : []))
  const sample = middlesOf(frames.length, SAMPLED_FRAMES).flatMap((at) => frames[Math.floor(at)] ?? [])
  const densities = sample.map(
    async (frame) => (await encodedBytes(frame, media)) / (await pixelsOf(frame, media)),
  )
  return Math.max(0, ...(await Promise.all(densities)))
}

const isFrame = ({ frameAtMs }: ImageSource) => frameAtMs !== undefined

const encodedBytes = async (source: ImageSource, media: MediaStore) =>
  (await media.image(source)).bytes.length

async function pixelsOf(source: ImageSource, media: MediaStore): Promise<number> {
  const { width, height } = await sentSize(source, media)
  return width * height
}
