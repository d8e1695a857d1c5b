import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { frameNumbersIn, makeNumberedVideo } from './media-files'
import type { ScriptedRequest } from './scripted-server'

// A synthetic dataset in the custom format: 40 seconds of video, whose frame at second N carries the number N.

export const filmQuestion = (id: string, fields: object = {}) => ({
  kind: 'question',
  id,
  history: 'film',
  text: `Question ${id}: when does the heron land?`,
  answer: 'at dusk',
  ...fields,
})

export function filmFile(folder: string, ...questions: object[]) {
  const turns = [{ startMs: 0, endMs: 40_000, content: { video: 'film.mp4' } }]
  const file = join(folder, 'film.jsonl')
  const records = [{ kind: 'history', id: 'film', sessions: [{ turns }] }, ...questions]
  writeFileSync(file, records.map((record) => JSON.stringify(record)).join('\n'))
  makeNumberedVideo(join(folder, 'film.mp4'), { fps: 1, frames: 40 })
  return file
}

/** A captioner that names the frames it is shown. */
export const namesFrames = async ({ images }: ScriptedRequest) =>
  `Shows ${(await frameNumbersIn(images)).map((number) => `frame${number}`).join(' ')}.`
