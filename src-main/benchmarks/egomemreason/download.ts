import { type Dirent, readdirSync } from 'node:fs'
import { join, posix } from 'node:path'
import { messageOf, UserError } from '#shared/errors'
import type { Source } from '#shared/nouns/dataset'
import { finishedName } from '../../files/unfinished'
import { weekMs } from './clock'

export interface DownloadedFile {
  file: string
  /** From the folder that it was found in. */
  path: string
}

export interface Download {
  clips: (DownloadedFile & { wearer: string; startMs: number })[]
  transcripts: (DownloadedFile & { wearer: string; startMs: number })[]
  captions: (DownloadedFile & { wearer: string; length: string })[]
  frameIndexes: DownloadedFile[]
  /** What an interrupted download left in the place of any of these. */
  unfinished: DownloadedFile[]
}

// Only these are entered: the questions may lie in a home folder, and DenseCaption's files are named as transcripts are.
const KNOWN_FOLDER = /^(data|train|videos|EgoLife|EgoLifeCap|transcripts?|captions?|A\d+_\w+|DAY\d+)$/i
const MAX_DEPTH = 6

const CLIP = /^DAY(?<day>\d+)_(?<wearer>\w+)_(?<time>\d{8})\.mp4$/i
const TRANSCRIPT = /^(?<wearer>\w+)_DAY(?<day>\d+)_(?<time>\d{8})\.srt$/i
const CAPTIONS = /^(?<wearer>\w+)_(?<length>30sec|3min|10min|1h)\.json$/i
const FRAME_INDEX = /^\w*frames?[-_]index[\w-]*\.json$/i

/** What lies in the media folder and beside the questions, told by name alone. */
export function surveyDownload({ mediaDir, root }: Source): Download {
  const byName = new Map<string, DownloadedFile>()
  for (const folder of [mediaDir ?? [], root].flat()) {
    for (const path of filesBelow(folder, '', 0)) {
      const name = posix.basename(path)
      if (!byName.has(name)) byName.set(name, { file: join(folder, path), path })
    }
  }
  const files = [...byName].sort(([a], [b]) => (a < b ? -1 : 1))
  const named = (pattern: RegExp) =>
    files.flatMap(([name, found]) => {
      const { wearer, day, time, length = '' } = pattern.exec(name)?.groups ?? {}
      return wearer
        ? [
            {
              ...found,
              wearer: wearer.toUpperCase(),
              length: length.toLowerCase(),
              startMs: weekMs(Number(day), Number(time)),
            },
          ]
        : []
    })
  return {
    clips: named(CLIP),
    transcripts: named(TRANSCRIPT),
    captions: named(CAPTIONS),
    frameIndexes: files.flatMap(([name, found]) => (FRAME_INDEX.test(name) ? [found] : [])),
    unfinished: files.flatMap(([name, found]) => {
      const whole = finishedName(name)
      const isOurs = [CLIP, TRANSCRIPT, CAPTIONS, FRAME_INDEX].some((pattern) => pattern.test(whole))
      return isOurs && !byName.has(whole) ? [found] : []
    }),
  }
}

function filesBelow(base: string, folder: string, depth: number): string[] {
  return entriesOf(join(base, folder)).flatMap((entry) => {
    const path = posix.join(folder, entry.name)
    if (entry.isFile() || !KNOWN_FOLDER.test(entry.name)) return [path]
    return depth < MAX_DEPTH ? filesBelow(base, path, depth + 1) : []
  })
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch (error) {
    throw new UserError(
      'bad-input',
      `${folder} cannot be listed (${messageOf(error)}). Check that it is a folder that you may read.`,
    )
  }
}

export const companionFiles = (source: Source): string[] =>
  Object.values(surveyDownload(source)).flatMap((files: DownloadedFile[]) => files.map(({ file }) => file))

/** A frame index holds the paths of the machine that built it, which end in `<frames>/<clip>/<frame>`. */
export const mediaFallbacks = (path: string): string[] =>
  /\.mp4$/i.test(path) ? [] : [-3, -2].map((from) => path.split('/').slice(from).join('/'))
