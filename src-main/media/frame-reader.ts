import PQueue from 'p-queue'
import { readFrame, readFramesAtOnce } from './frames'
import type { Picture } from './pictures'
import type { Timeline } from './timeline'

const MOST_FRAMES_AT_ONCE = 16
/** Each frame of a batch may need a decoder of its own, whose memory grows with the picture. */
const MOST_PIXELS_AT_ONCE = 8 * 1920 * 1080

export interface Video {
  path: string
  identity: string
  timeline: Timeline
}

interface Order {
  index: number
  /** Never rejects. */
  deliver(frame: Promise<Picture>): Promise<void>
}

/** Starting ffmpeg costs more than decoding a frame, so the frames that wait for one video are read together. */
export class FrameReader {
  private readonly queue: PQueue
  private readonly waiting = new Map<string, Order[]>()

  constructor(concurrency: number) {
    this.queue = new PQueue({ concurrency })
  }

  /** Reading waits for `use`, so that raw frames never pile up. */
  read(video: Video, index: number, use: (frame: Picture) => Promise<void>): Promise<void> {
    return new Promise((succeed, fail) => {
      const orders = this.waiting.get(video.identity) ?? []
      orders.push({ index, deliver: (frame) => frame.then(use).then(succeed, fail) })
      this.waiting.set(video.identity, orders)
      void this.queue.add(() => this.serve(video))
    })
  }

  private async serve(video: Video): Promise<void> {
    const { path, timeline } = video
    const batch = this.nextBatch(video)
    const indexes = batch.map(({ index }) => index)
    // What a batch misses is read alone, which tries harder and blames only the frame that is at fault.
    const found = batch.length > 1 ? await readFramesAtOnce(path, timeline, indexes).catch(() => null) : null
    for (const { index, deliver } of batch) {
      const frame = found?.get(index)
      await deliver(frame ? Promise.resolve(frame) : readFrame(path, timeline, index))
    }
  }

  /** Neighbours in the video, and few enough to leave the other cores their share. */
  private nextBatch({ identity, timeline: { info } }: Video): Order[] {
    const orders = this.waiting.get(identity) ?? []
    const size = Math.min(
      orders.length / this.queue.concurrency,
      MOST_PIXELS_AT_ONCE / (info.width * info.height),
      MOST_FRAMES_AT_ONCE,
    )
    const batch = orders.sort((a, b) => a.index - b.index).splice(0, Math.ceil(size))
    if (!orders.length) this.waiting.delete(identity)
    return batch
  }
}
