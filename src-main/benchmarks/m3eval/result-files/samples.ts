// The sample logs of lmms-eval, and the summary that the November runner makes of them.

import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { z } from 'zod'
import { keysOf } from '#shared/collections'
import type { Question } from '#shared/nouns/question'
import { filledText, looseText, optionalText } from '../../kit/records'
import { detail, failure, readRows, replyText, verdictScore } from '../../kit/result-rows'
import type { ImportTarget, ResultRow } from '../../result-files'
import { TASKS } from '../labels'

/** Releases of lmms-eval wrap a reply in no, one or two lists. */
const wrappedReply = z.preprocess((value) => [value].flat(2)[0], replyText)

const sample = z.looseObject({
  doc_id: z.int(),
  target: optionalText,
  input: detail(z.string()),
  resps: wrappedReply,
  filtered_resps: wrappedReply,
  token_counts: detail(z.tuple([z.object({ input_tokens: z.int(), output_tokens: z.int() })])),
})

const SCORE_FIELD =
  /^(v4_\w+_score|m3eval_(divided_attention|split_screen|memory_interference|interleaved(_events)?|nback)_(accuracy|score))$/

export const taskOfLog = (file: string): string | undefined =>
  keysOf(TASKS).find((task) => new RegExp(`(m3eval|v4_runtime)_${task}`).test(basename(file)))

/** The `doc_id` of each question that an lmms-eval task asks, by its id. November's N-back is not such a task. */
export const docIdsOf = (questions: Question[], task: string): Map<string, number> =>
  new Map(
    questions
      .filter(({ facets }) => facets.type === task && (task !== 'nback' || facets.layout === 'june'))
      // An older index has no `fileRow`.
      .map(({ id, fileRow }, position) => [id, fileRow ?? position]),
  )

export function* foldersAbove(path: string): Generator<string> {
  for (let folder = dirname(path); folder !== dirname(folder); folder = dirname(folder)) yield folder
}

const idOfSample = (sampleId: string) => sampleId.replace(':', '/')

/** In a November run, `doc_id` counts the rows of a staged copy of the questions, which is not the download. */
function idsByDocId(file: string, task: string, target: ImportTarget): Map<number, string> {
  const staged = [...foldersAbove(file)]
    .map((folder) => join(folder, 'qa_root', task, `${task}_qa.json`))
    .find(existsSync)
  if (!staged || !basename(file).includes('v4_runtime'))
    return new Map([...docIdsOf(target.questions, task)].map(([id, docId]) => [docId, id]))
  const { rows } = readRows(staged, z.object({ _reproduction_id: filledText }), target)
  return new Map(rows.map(({ row, position }) => [position, idOfSample(row._reproduction_id)]))
}

export function readSamples(file: string, target: ImportTarget): ResultRow[] {
  const task = taskOfLog(file) ?? ''
  const ids = idsByDocId(file, task, target)
  return readRows(file, sample, target, ['logs']).rows.map(({ row, origin }) => {
    const [tokens] = row.token_counts ?? []
    const score = Object.entries(row).find(([field]) => SCORE_FIELD.test(field))?.[1]
    return {
      questionId: ids.get(row.doc_id) ?? `${task}, doc_id ${row.doc_id}`,
      origin,
      // November rewords some stems, so only N-back, which has no options, is checked by its text.
      asked: { gold: row.target, [task === 'nback' ? 'text' : 'prompt']: row.input },
      reply: row.resps ?? row.filtered_resps ?? failure('The row has no response.'),
      usage: tokens && { inputTokens: tokens.input_tokens, outputTokens: tokens.output_tokens },
      score: verdictScore.safeParse(score).data,
    }
  })
}

const verified = z.object({
  sample_id: filledText,
  target: looseText,
  prediction: replyText,
  correct: detail(verdictScore),
})

/** It has the letters that the authors' parser read, and no replies. */
export const readVerified = (file: string, target: ImportTarget): ResultRow[] =>
  readRows(file, verified, target, ['samples']).rows.map(({ row, origin }) => ({
    questionId: idOfSample(row.sample_id),
    origin,
    asked: { gold: row.target },
    reply: row.prediction ?? '',
    score: row.correct,
  }))
