import { readFile, writeFile } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { LRUCache } from 'lru-cache'
import { sharedWork } from '#main/basics/shared-work'
import { acceptedAudioType, convertToWav } from './audio'
import { DiskCache } from './disk-cache'
import { cutClip, type Excerpt, shrinkSound } from './excerpts'
import { FfmpegMissing } from './ffmpeg'
import { FrameReader } from './frame-reader'
import { frameIndexAt, readFrame } from './frames'
import { checkMediaFile, type MediaFile } from './media-file'
import { encode, type Picture, sizeOf, toThumbnail } from './pictures'
import { convertToMp4, guessedType, playedType, readCodecs } from './playback'
import { RemotePictures } from './remote-pictures'
import type { EncodedMedia, ImageSource, PlayableFile, Size, VideoInfo } from './sources'
import { readTimeline, type Timeline } from './timeline'

const PARALLEL_JOBS = Math.min(availableParallelism(), 8)

/** Pictures, sound and video in the form that a model or the screen needs. A bad file throws `MediaError`. */
export class MediaStore {
  // Each has its own queue, so that a run's thousand frames or one long conversion never holds up the screen.
  private readonly inputs: DiskCache
  private readonly frames: DiskCache
  private readonly previews: DiskCache
  private readonly probes: DiskCache
  private readonly conversions: DiskCache
  private readonly frameReader = new FrameReader(PARALLEL_JOBS)
  // Timelines are large, so few are held. What they sum up to is asked of every clip for every question.
  private readonly timelines = sharedWork<Timeline>()
  private readonly infos = new LRUCache<string, VideoInfo>({ max: 50_000 })
  readonly remote: RemotePictures

  constructor(readonly cacheDir: string) {
    this.inputs = new DiskCache(join(cacheDir, 'inputs'), PARALLEL_JOBS)
    // The frame reader does the queueing, since it must see all that wait.
    this.frames = new DiskCache(join(cacheDir, 'inputs'), Infinity)
    this.previews = new DiskCache(join(cacheDir, 'previews'), PARALLEL_JOBS)
    this.probes = new DiskCache(join(cacheDir, 'probes'), PARALLEL_JOBS)
    this.conversions = new DiskCache(join(cacheDir, 'conversions'), 1)
    this.remote = new RemotePictures(join(cacheDir, 'remote'))
  }

  /** The path of a WebP no wider than `widthPx`. */
  async thumbnail(file: string, widthPx: number): Promise<string> {
    const picture = await checkMediaFile(file)
    return this.previews.file([picture.identity, widthPx], 'webp', async (target) =>
      writeFile(target, await toThumbnail(picture, widthPx)),
    )
  }

  /** The path of a WebP of the frame at a time, or of the nearest one when the time is outside the video. */
  async poster(file: string, atMs: number, widthPx: number): Promise<string> {
    const video = await checkMediaFile(file)
    return this.previews.file([video.identity, widthPx, atMs], 'webp', async (target) => {
      const timeline = await this.timeline(video)
      const index = Math.max(0, Math.min(frameIndexAt(timeline.info, atMs), timeline.info.frameCount - 1))
      await writeFile(target, await toThumbnail(await readFrame(video.path, timeline, index), widthPx))
    })
  }

  /** The path of a small MP4 of some seconds of a video. */
  async clip(file: string, excerpt: Excerpt): Promise<string> {
    const { path, identity } = await checkMediaFile(file)
    return this.conversions.file([identity, excerpt], 'mp4', (target) => cutClip(path, excerpt, target))
  }

  /** The path of a small M4A of a whole recording. */
  async smallAudio(file: string): Promise<string> {
    const { path, identity } = await checkMediaFile(file)
    return this.conversions.file([identity], 'm4a', (target) => shrinkSound(path, target))
  }

  async imageSize(file: string): Promise<Size> {
    return sizeOf(await checkMediaFile(file))
  }

  /** A picture or a frame as a model is sent it. Every model gets the same bytes. */
  async image({ file, frameAtMs, encoding }: ImageSource): Promise<EncodedMedia> {
    const media = await checkMediaFile(file)
    const key = [media.identity, frameAtMs, encoding.resize, encoding.jpegQuality]
    const saveTo = (target: string) => async (picture: Picture) =>
      writeFile(target, await encode(picture, encoding))
    const path = await (frameAtMs === undefined
      ? this.inputs.file(key, encoding.format, (target) => saveTo(target)(media))
      : this.frames.file(key, encoding.format, (target) => this.withFrame(media, frameAtMs, saveTo(target))))
    return { bytes: await readFile(path), mimeType: `image/${encoding.format}` }
  }

  /** WAV and MP3 as they are; anything else as WAV. */
  async audio(file: string): Promise<EncodedMedia> {
    const sound = await checkMediaFile(file)
    const mimeType = acceptedAudioType(sound)
    const path = mimeType ? sound.path : await this.wav(sound)
    return { bytes: await readFile(path), mimeType: mimeType ?? 'audio/wav' }
  }

  async probe(file: string): Promise<VideoInfo> {
    const video = await checkMediaFile(file)
    const info = this.infos.get(video.identity) ?? (await this.timeline(video)).info
    this.infos.set(video.identity, info)
    return info
  }

  /** What `probe` found earlier, without opening the file. */
  async probed(file: string): Promise<VideoInfo | undefined> {
    const isKnown = await this.probes.find([(await checkMediaFile(file)).identity, 'timeline'], 'json')
    return isKnown ? this.probe(file) : undefined
  }

  /** Whether `playable` gives a converted copy, which takes a while the first time. */
  async needsConversion(file: string): Promise<boolean> {
    return !playedType(await this.remembered('codecs', await checkMediaFile(file), readCodecs))
  }

  /** A video or sound that Chromium plays: the file itself wherever possible, else a converted copy. */
  async playable(file: string): Promise<PlayableFile> {
    const media = await checkMediaFile(file)
    const { path, identity } = media
    try {
      const codecs = await this.remembered('codecs', media, readCodecs)
      const mimeType = playedType(codecs)
      if (mimeType) return { path, mimeType }
      if (!codecs.video) return { path: await this.wav(media), mimeType: 'audio/wav' }
      const copy = await this.conversions.file([identity], 'mp4', (target) =>
        convertToMp4(path, codecs, target),
      )
      return { path: copy, mimeType: 'video/mp4' }
    } catch (error) {
      if (error instanceof FfmpegMissing) return { path, mimeType: guessedType(path) }
      throw error
    }
  }

  private async withFrame(video: MediaFile, atMs: number, use: (frame: Picture) => Promise<void>) {
    const timeline = await this.timeline(video)
    return this.frameReader.read({ ...video, timeline }, frameIndexAt(timeline.info, atMs), use)
  }

  private wav({ path, identity }: MediaFile): Promise<string> {
    return this.inputs.file([identity], 'wav', (target) => convertToWav(path, target))
  }

  private timeline(video: MediaFile): Promise<Timeline> {
    return this.timelines(video.identity, () => this.remembered('timeline', video, readTimeline))
  }

  private async remembered<T>(
    fact: string,
    media: MediaFile,
    read: (path: string) => Promise<T>,
  ): Promise<T> {
    const path = await this.probes.file([media.identity, fact], 'json', async (target) =>
      writeFile(target, JSON.stringify(await read(media.path))),
    )
    return JSON.parse(await readFile(path, 'utf8'))
  }
}
