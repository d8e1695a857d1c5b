import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** Fills `folder` with stand-ins that note each start of ffmpeg and ffprobe, and then run the real one. */
export function countFfmpegCalls(folder: string) {
  const log = join(folder, 'calls.log')
  writeFileSync(log, '')
  for (const program of ['ffmpeg', 'ffprobe']) {
    const real = execFileSync('which', [program], { encoding: 'utf8' }).trim()
    const script = `#!/bin/sh\necho ${program} >> '${log}'\nexec '${real}' "$@"\n`
    writeFileSync(join(folder, program), script, { mode: 0o755 })
  }
  return {
    PATH: `${folder}${delimiter}${process.env.PATH}`,
    /** The programs that were started since the last time this was asked. */
    takeCalls(): string[] {
      const calls = readFileSync(log, 'utf8').split('\n').filter(Boolean)
      writeFileSync(log, '')
      return calls
    },
  }
}
