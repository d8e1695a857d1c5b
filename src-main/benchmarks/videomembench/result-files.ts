import { hash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { z } from 'zod'
import { groupBy, isObject, unique } from '#shared/collections'
import { UserError } from '#shared/errors'
import { plural } from '#shared/format'
import type { Question } from '#shared/nouns/question'
import type { Origin } from '../benchmark'
import { filledText, optionalText, readDocument } from '../kit/records'
import {
  detail,
  failure,
  hasFields,
  hasReply,
  jsonLinesFile,
  readRows,
  replyText,
  verdictScore,
} from '../kit/result-rows'
import type { ImportTarget, OutgoingRun, ResultFiles, ResultRow, ResultSet } from '../result-files'

const turnResult = z.object({
  turn_id: filledText,
  pred: replyText,
  parsed: optionalText,
  correct: verdictScore.nullish(),
  judge_error: z.unknown().optional(),
  call_error: z.unknown().optional(),
})

const attempt = z.object({
  video_name: filledText,
  ok: z.boolean(),
  per_turn: z.array(turnResult).default([]),
  model: optionalText,
  judge_model: optionalText,
  run_id: optionalText,
  error_type: optionalText,
  oracle_history: z.unknown().optional().transform(Boolean),
})
type Attempt = z.output<typeof attempt>

const manifest = z
  .object({
    frames: detail(z.number()),
    resolution: detail(z.number()),
    protocol: detail(z.string()),
    max_tokens: detail(z.number()),
    annotations_sha256: detail(z.string()),
  })
  .catch({})

function videoNameOf({ id }: Question, raw: ImportTarget['raw']): string {
  const record = raw(id)
  return String(isObject(record) ? record.video_name : '').trim()
}

const turnIdOf = ({ id, historyId }: Question) => id.slice(historyId.length + 1)

function rowsOf(
  { video_name, ok, per_turn, error_type }: Attempt,
  origin: Origin,
  dialogue: Question[],
): ResultRow[] {
  const idOf = (turnId: string) => `${dialogue[0]?.historyId ?? video_name}/${turnId}`
  // As upstream has it, an attempt that failed leaves none of its turns standing.
  if (!ok) {
    const reply = failure(`The dialogue was given up (${error_type ?? 'no reason is recorded'}).`)
    const ids = dialogue.length > 0 ? dialogue.map(({ id }) => id) : [video_name]
    return ids.map((questionId) => ({ questionId, origin, reply }))
  }
  return per_turn.map(({ turn_id, pred, parsed, correct, judge_error, call_error }) => {
    const questionId = idOf(turn_id)
    const reply = pred ?? parsed
    const needsReply = dialogue.some(({ id, options }) => id === questionId && options)
    if (call_error || (reply === undefined && needsReply))
      return {
        questionId,
        origin,
        reply: failure(call_error ? String(call_error) : 'The turn has no "pred".'),
      }
    return { questionId, origin, reply: reply ?? '', score: judge_error ? null : (correct ?? undefined) }
  })
}

function readManifest(file: string, { dataset }: ImportTarget) {
  const path = `${file}.manifest.json`
  const { annotations_sha256: theirs, ...settings } = manifest.parse(readDocument(path))
  const [annotations = ''] = dataset.source.files
  if (theirs && existsSync(annotations) && theirs !== hash('sha256', readFileSync(annotations)))
    throw new UserError(
      'conflict',
      `${path} names other annotations than those of "${dataset.name}". Add the annotation file that the run used. If yours is only a part of it, import a copy of the results without the manifest.`,
    )
  return settings
}

function read([file = '']: string[], target: ImportTarget): ResultSet {
  const { rows } = readRows(file, attempt, target)
  const attempts = rows.map(({ row }) => row)
  const runIds = unique(attempts.flatMap(({ run_id }) => run_id ?? []))
  const histories = unique(attempts.map(({ oracle_history }) => oracle_history))
  if (runIds.length > 1 || histories.length > 1)
    throw new UserError('conflict', `${file} holds more than one run. Give each run a file of its own.`)

  const { max_tokens: maxOutputTokens, ...settings } = readManifest(file, target)
  const dialogues = groupBy(target.questions, (question) => videoNameOf(question, target.raw))
  const latest = [...new Map(rows.map((listed) => [listed.row.video_name, listed])).values()]
  const turns = latest.flatMap(({ row }) => row.per_turn)
  const wordless = turns.filter(({ pred }) => pred === undefined).length
  const isGraded = turns.some(({ correct }) => correct != null)
  return {
    model: attempts.find(({ model }) => model)?.model,
    judge: isGraded ? { name: attempts.find(({ judge_model }) => judge_model)?.judge_model } : undefined,
    oracleHistory: histories[0],
    maxOutputTokens,
    settings,
    caveats: wordless
      ? [`${plural(wordless, 'turn has', 'turns have')} a grade but no reply to read or judge again.`]
      : [],
    rows: latest.flatMap(({ row, origin }) => rowsOf(row, origin, dialogues.get(row.video_name) ?? [])),
  }
}

function write({ rows, model, judge, oracleHistory, raw }: OutgoingRun) {
  const dialogues = groupBy(rows, ({ question }) => videoNameOf(question, raw))
  const lines = [...dialogues].map(([videoName, turns]) => ({
    video_id: turns[0]?.question.historyId,
    video_name: videoName,
    model,
    judge_model: judge,
    oracle_history: oracleHistory || undefined,
    ok: true,
    per_turn: turns.map(({ question, reply, score }) => ({
      turn_id: turnIdOf(question),
      type: question.facets.type,
      ...(typeof reply === 'string'
        ? { pred: reply, correct: score ?? undefined }
        : { call_error: reply.message, correct: 0 }),
    })),
  }))
  const ungraded = rows.filter((row) => hasReply(row) && row.score === null).length
  return {
    files: [jsonLinesFile('eval.jsonl', lines)],
    notes: ungraded
      ? [
          `${plural(ungraded, 'turn has', 'turns have')} no grade, which the authors' scorer needs. Judge the run first.`,
        ]
      : [],
  }
}

export const resultFiles: ResultFiles = {
  title: 'VideoMemBench results',
  detect: (files) => files.filter((file) => hasFields(file, 'video_name', 'ok')).map(({ path }) => [path]),
  read,
  write,
}
