import { fileUrl, runOnFile } from './ffmpeg'

export interface Excerpt {
  startMs: number
  endMs: number
  widthPx: number
}

const SPEECH = ['-c:a', 'aac', '-ac', '1', '-b:a', '48k']

/** These files are passed on to others, so the original's tags, which may hold a place or a path, stay behind. */
const mp4To = (target: string) => [
  '-map_metadata',
  '-1',
  '-movflags',
  '+faststart',
  '-f',
  'mp4',
  fileUrl(target),
]

export async function cutClip(
  path: string,
  { startMs, endMs, widthPx }: Excerpt,
  target: string,
): Promise<void> {
  await runOnFile('ffmpeg', path, {
    input: ['-ss', `${startMs}ms`, '-t', `${endMs - startMs}ms`],
    output: [
      ...['-map', '0:V:0', '-vf', `scale='min(${widthPx},trunc(iw/2)*2)':-2`],
      ...['-c:v', 'libx264', '-preset', 'veryfast', '-crf', '30', '-pix_fmt', 'yuv420p'],
      ...['-map', '0:a:0?', ...SPEECH],
      ...mp4To(target),
    ],
  })
}

export async function shrinkSound(path: string, target: string): Promise<void> {
  await runOnFile('ffmpeg', path, { output: ['-map', '0:a:0', ...SPEECH, ...mp4To(target)] })
}
