import { join } from 'node:path'
import { plural } from '#shared/format'
import { countFfmpegCalls } from '#test/ffmpeg-calls'
import type { Bench, Finding } from '../benchmark'
import { writeJsonLines } from '../json-lines'
import { describe, measure, memscope, times } from '../measure'
import { timedRun } from '../timed-run'

const FRAMES = 128
const HOUR_S = 3600
const CLIP_S = 20

/** H.264 as video sites serve it: 360p, 30 frames a second, a key frame every 5 seconds. Grain makes it as hard to decode. */
async function filmAnHour(folder: string): Promise<void> {
  const clip = join(folder, 'clip.mp4')
  const scene = `testsrc2=size=640x360:rate=30:duration=${CLIP_S},noise=alls=6:allf=t`
  const encoding = ['-c:v', 'libx264', '-preset', 'veryfast', '-b:v', '700k', '-g', '150']
  await measure(['ffmpeg', '-f', 'lavfi', '-i', scene, ...encoding, '-pix_fmt', 'yuv420p', clip])
  const looped = ['-stream_loop', `${HOUR_S / CLIP_S - 1}`, '-i', clip]
  await measure(['ffmpeg', ...looped, '-c', 'copy', join(folder, 'hour.mp4')])
  const turn = { startMs: 0, endMs: HOUR_S * 1000, content: { video: 'hour.mp4' } }
  writeJsonLines(join(folder, 'hour.jsonl'), [
    { kind: 'history', id: 'hour', sessions: [{ turns: [turn] }] },
    { kind: 'question', id: 'q', history: 'hour', text: 'What is shown?', answer: 'a test card' },
  ])
}

export default async function* ({ kept, scratch }: Bench): AsyncIterable<Finding> {
  const folder = await kept('hour-of-video', filmAnHour)
  const workspace = join(scratch, 'workspace')
  await memscope(workspace, 'add', join(folder, 'hour.jsonl'), '--name', 'hour')
  const { PATH, takeCalls } = countFfmpegCalls(scratch)
  const run = () =>
    timedRun(workspace, 'hour', {
      flags: ['--frames', `${FRAMES}`],
      env: { PATH },
      expected: { requests: 1, pictures: FRAMES },
    })

  const decoding = await measure(['ffmpeg', '-v', 'error', '-i', join(folder, 'hour.mp4'), '-f', 'null', '-'])
  const cold = await run()
  const speedUp = decoding.seconds / cold.seconds
  yield {
    work: `A run that sends ${FRAMES} frames of an hour of video`,
    measured: `${describe(cold)}, ${plural(takeCalls().length, 'call')} of ffmpeg or ffprobe; decoding it all ${describe(decoding)}; ${times(speedUp)} faster`,
    target: '5× faster',
    holds: speedUp >= 5,
  }

  const warm = await run()
  const calls = takeCalls().length
  yield {
    work: 'The same, with the media cache warm',
    measured: `${describe(warm)}, ${plural(calls, 'call')}`,
    target: 'No call',
    holds: calls === 0,
  }
}
