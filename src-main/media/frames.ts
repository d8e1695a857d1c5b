import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { unique } from '#shared/collections'
import { fileUrl, runOnFile, runOnOpenings } from './ffmpeg'
import { brokenFile } from './media-file'
import type { Picture } from './pictures'
import { MediaError, type VideoInfo } from './sources'
import type { Timeline } from './timeline'

/** In frames. `index / fps * 1000` can come out a hair below the frame's true time. */
const FLOAT_SLACK = 1e-6
/** Some containers seek past their mark, so a miss is tried again from further back. */
const SEEK_LEADS_S = [0, 15]
/** Over fewer frames than this, decoding on is quicker than seeking and decoding from a key frame. */
const FRAMES_WORTH_A_SEEK = 60
/** Without -xerror, ffmpeg paints over damage and reports success. */
const STRICTLY = ['-xerror', '-copyts']
const AS_PLAIN_PNG = ['-pix_fmt', 'rgb24', '-c:v', 'png', '-compression_level', '0', '-f', 'image2pipe']

/** The frame on show at a time. It lies outside the video when the time does. */
export const frameIndexAt = ({ fps }: VideoInfo, atMs: number) =>
  Math.floor((atMs / 1000) * fps + FLOAT_SLACK)

/** Exactly frame `index`. It is picked by its own timestamp, so a seek that goes astray finds nothing. */
export async function readFrame(path: string, timeline: Timeline, index: number): Promise<Picture> {
  const { frameCount, durationMs } = timeline.info
  if (!(index >= 0 && index < frameCount)) {
    const length = `${frameCount} frames (${(durationMs / 1000).toFixed(2)} s)`
    throw new MediaError(
      `${path} has ${length}, so there is no frame ${index}. Check that it is the video the dataset expects.`,
    )
  }
  for (const seek of seeksTo(timeline, index)) {
    const { stdout } = await runOnFile('ffmpeg', path, {
      input: [...STRICTLY, ...seek],
      output: [...frameOutput(timeline, index, 0), '-'],
    })
    if (stdout.length > 0) return { path, bytes: stdout }
  }
  throw brokenFile(path, `frame ${index} is damaged`)
}

/** Those of the frames that one ffmpeg finds at its first try, each picked as `readFrame` picks it. */
export async function readFramesAtOnce(
  path: string,
  timeline: Timeline,
  indexes: number[],
): Promise<Map<number, Picture>> {
  const stretches = stretchesOf(timeline, indexes)
  const folder = await mkdtemp(join(tmpdir(), 'memscope-frames-'))
  const fileOf = (index: number) => join(folder, `${index}.png`)
  try {
    await runOnOpenings(
      'ffmpeg',
      path,
      // Other batches have the other cores.
      stretches.map(({ seek }) => [...STRICTLY, '-threads', '1', ...seek]),
      stretches.flatMap(({ frames }, opening) =>
        frames.flatMap((index) => [...frameOutput(timeline, index, opening), fileUrl(fileOf(index))]),
      ),
    )
    const found = new Map<number, Picture>()
    for (const index of stretches.flatMap(({ frames }) => frames)) {
      const bytes = await readFile(fileOf(index))
      if (bytes.length > 0) found.set(index, { path, bytes })
    }
    return found
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

/** Groups frames that are best decoded in one pass. A video without timestamps can only be read from its start. */
function stretchesOf(timeline: Timeline, indexes: number[]) {
  const { info, frameTicks } = timeline
  const held = unique(indexes).filter((index) => index >= 0 && index < info.frameCount)
  const stretches: { seek: string[]; frames: number[] }[] = []
  for (const index of held.sort((a, b) => a - b)) {
    const open = stretches.at(-1)?.frames
    const gap = index - (open?.at(-1) ?? 0)
    if (open && (gap < FRAMES_WORTH_A_SEEK || !frameTicks.length)) open.push(index)
    else stretches.push({ seek: seeksTo(timeline, index)[0] ?? [], frames: [index] })
  }
  return stretches
}

/** Quickest first. The last is no seek at all. */
function seeksTo({ frameTicks, secondsPerTick }: Timeline, index: number): string[][] {
  const tick = frameTicks[index]
  if (tick === undefined) return [[]]
  const seeks = SEEK_LEADS_S.map((lead) => tick * secondsPerTick - lead)
    .filter((seconds) => seconds > 0)
    .map((seconds) => ['-noaccurate_seek', '-seek_timestamp', '1', '-ss', seconds.toFixed(6)])
  return [...seeks, []]
}

function frameOutput({ frameTicks }: Timeline, index: number, opening: number): string[] {
  const tick = frameTicks[index]
  const pick =
    tick === undefined
      ? `trim=start_frame=${index}:end_frame=${index + 1}`
      : `trim=start_pts=${tick}:end_pts=${tick + 1}`
  return ['-map', `${opening}:V:0`, '-vf', pick, '-frames:v', '1', '-threads', '1', ...AS_PLAIN_PNG]
}
