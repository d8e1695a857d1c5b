import { basename } from 'node:path'
import { z } from 'zod'
import { groupBy, isObject, unique } from '#shared/collections'
import { UserError } from '#shared/errors'
import type { Question } from '#shared/nouns/question'
import type { Candidate } from '../../files/survey'
import { letteredOptions } from '../kit/options'
import { filledText, optionalText } from '../kit/records'
import {
  detail,
  failure,
  groupIntoRuns,
  hasFields,
  jsonFile,
  readRows,
  replyText,
  verdictScore,
} from '../kit/result-rows'
import type { ImportTarget, OutgoingRun, ResultFiles, ResultRow, ResultSet } from '../result-files'
import { officialLetter } from './official'
import { withCurrentNames } from './record'
import { isFirstRelease, writtenId } from './submission'

const SHARD_ENDING = /(_job\d+of\d+|_chunk_\d+|_merged(_\d+jobs)?)?\.\w+$/

/** The fields of the API runners, the open models' runners, the three agents and a submission. */
const fields = z.object({
  example_id: optionalText,
  p_id: optionalText,
  sample_id: optionalText,
  identity: optionalText,
  video_id: optionalText,
  question: optionalText,
  options: letteredOptions.nullish(),
  correct_answer: optionalText,
  pred: replyText,
  predicted_answer: replyText,
  response: replyText,
  raw_response: replyText,
  raw_output: replyText,
  synthesizer_raw: detail(z.string()),
  error: detail(filledText),
  dry_run: detail(z.boolean()),
  is_correct: detail(verdictScore),
  correct: detail(verdictScore),
  evaluate: detail(verdictScore),
  response_time_sec: detail(z.number()),
  latency_s: detail(z.number()),
})
const resultRow = z.preprocess(withCurrentNames, fields)
type Row = z.output<typeof fields>

const runHeader = z.object({
  model: detail(filledText),
  max_frames: detail(z.number()),
  num_jobs: detail(z.int()),
  job_id: detail(z.int()),
})

const isResultFile = (file: Candidate) =>
  'frames_index_path' in file.firstRecord
    ? 'results' in file.firstRecord
    : ['example_id', 'sample_id', 'p_id'].some((id) =>
        ['pred', 'predicted_answer', 'response'].some((answer) => hasFields(file, id, answer)),
      )

const contentKey = (wearer = '', text = '', options: Question['options'] = []) =>
  JSON.stringify([wearer.toUpperCase(), text.trim(), options.map(({ text }) => text.trim()).sort()])

/** Some runners write no `example_id`, and each has its own idea of a `sample_id`. */
function idFinder({ questions, raw }: ImportTarget): (row: Row) => string {
  const byLongId = new Map(
    questions.map(({ id }) => {
      const record = raw(id)
      return [isObject(record) ? record.p_id : undefined, id]
    }),
  )
  const byContent = groupBy(questions, ({ historyId, text, options }) => contentKey(historyId, text, options))
  return ({ example_id, p_id, sample_id, identity, video_id, question, options }) => {
    const given = p_id ?? sample_id ?? ''
    const [alike, ...twins] = byContent.get(contentKey(identity ?? video_id, question, options ?? [])) ?? []
    return (example_id ?? byLongId.get(given) ?? (twins.length ? undefined : alike?.id) ?? given).trim()
  }
}

function replyIn(row: Row): Pick<ResultRow, 'reply' | 'reasoning'> {
  if (row.dry_run) return { reply: failure('The row is of a dry run.') }
  // An agent's raw output is its whole trace, and only its own code can say what it concluded.
  const isAgent = row.synthesizer_raw !== undefined || row.predicted_answer !== undefined
  const letter = row.pred ?? row.predicted_answer
  const reply = isAgent ? letter : row.raw_response || row.raw_output || row.response || letter
  if (row.error && !letter) return { reply: failure(row.error) }
  return { reply: reply ?? '', reasoning: isAgent ? (row.synthesizer_raw ?? row.raw_output) : undefined }
}

function read(paths: string[], target: ImportTarget): ResultSet {
  const files = paths.map((file) => readRows(file, resultRow, target))
  const headers = files.map(({ header }) => runHeader.parse(header))
  if (unique(headers.map(({ model, max_frames }) => `${model} ${max_frames}`)).length > 1)
    throw new UserError(
      'conflict',
      `The shards of ${paths[0]} differ in their model or frames, so they are not one run. Import them one at a time.`,
    )
  const idOf = idFinder(target)
  const rows = files.flatMap((file) => file.rows)
  return {
    model: headers[0]?.model,
    settings: { max_frames: headers[0]?.max_frames },
    caveats: missingShards(headers, paths),
    rows: rows.map(({ row, origin }) => {
      const seconds = row.response_time_sec ?? row.latency_s
      return {
        questionId: idOf(row),
        origin,
        asked: { text: row.question, options: row.options ?? undefined, gold: row.correct_answer },
        ...replyIn(row),
        latencyMs: seconds && seconds * 1000,
        // Without a key, the runners call every row wrong.
        score: row.correct_answer ? (row.is_correct ?? row.correct ?? row.evaluate) : undefined,
      }
    }),
  }
}

function missingShards(headers: z.output<typeof runHeader>[], paths: string[]): string[] {
  if (paths.some((path) => basename(path).includes('_merged'))) return []
  const jobs = Array.from({ length: Math.min(headers[0]?.num_jobs ?? 0, 500) }, (_, job) => job)
  const missing = jobs.filter((job) => !headers.some(({ job_id = 0 }) => job_id === job))
  return missing.length ? [`Of ${jobs.length} jobs, these have no file: ${missing.join(', ')}.`] : []
}

/** v1.1 gave the same options other letters, so a row without its options could mean either. */
function ambiguity({ rows }: ResultSet, { questions }: ImportTarget): string | undefined {
  if (rows.every(({ asked }) => asked?.options)) return undefined
  const release = isFirstRelease(questions)
    ? 'v1.0, although the leaderboard takes v1.1'
    : 'the added download'
  return `The file gives letters without their options, and v1.1 reshuffled them. They are read as those of ${release}.`
}

function write({ model, rows }: OutgoingRun) {
  const results = rows.map(({ question: { id, text, options = [], gold, ...question }, reply, score }) => {
    const isReply = typeof reply === 'string'
    return {
      example_id: writtenId(id),
      identity: question.historyId,
      query_time: question.date,
      query_type: question.facets.type,
      question: text,
      options: Object.fromEntries(options.map(({ letter, text }) => [letter, text])),
      correct_answer: gold?.answer ?? '',
      pred: (isReply && officialLetter(reply, options)) || '',
      is_correct: score === 1,
      raw_response: isReply ? reply : '',
      error: isReply ? null : reply.message,
    }
  })
  return { files: [jsonFile('results.json', { model, total: results.length, results })], notes: [] }
}

export const resultFiles: ResultFiles = {
  title: 'EgoMemReason results',
  detect: (files) => groupIntoRuns(files.filter(isResultFile), (path) => path.replace(SHARD_ENDING, '')),
  read,
  ambiguity,
  write,
}
