import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, join, posix, win32 } from 'node:path'
import type { Problem, Source } from '#shared/nouns/dataset'

const FOLDERS = ['videos', '', 'data/videos']
const RELEASED_VIDEO = /^videomembench-\d+\.mp4$/
const STUB_BYTES = 300_000

/** A name may have become a path from the top of someone's disk. */
export const videoPath = (name: string): string =>
  `videos/${win32.isAbsolute(name) ? win32.basename(name) : name}`

export const mediaFallbacks = (path: string): string[] =>
  FOLDERS.slice(1).map((folder) => posix.join(folder, path.replace(/^videos\//, '')))

/** The videos of the public release that are on disk. */
export const companionFiles = ({ mediaDir, root }: Source): string[] =>
  [mediaDir ?? [], root]
    .flat()
    .flatMap((base) => FOLDERS.map((folder) => join(base, folder)))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((file) => RELEASED_VIDEO.test(basename(file)))

/** Faults that people have reported in the public release, told without opening a video. */
export function doubtAbout(name: string, files: string[]): Pick<Problem, 'kind' | 'message'> | undefined {
  if (name === 'videomembench-36.mp4')
    return {
      kind: 'implausible-duration',
      message: `${name} is reported to claim 23 hours, probably wrongly. Check its length before you trust its frames.`,
    }
  const file = files.find((candidate) => basename(candidate) === name)
  const bytes = file ? statSync(file, { throwIfNoEntry: false })?.size : undefined
  if (bytes === undefined || bytes >= STUB_BYTES) return undefined
  return {
    kind: 'stub-video',
    message: `${name} is under 0.3 MB, like the two-second stubs in the release. Play it before you trust its answers.`,
  }
}
