import { basename } from 'node:path'
import { z } from 'zod'
import { UserError } from '#shared/errors'
import { spelledAs } from '../../files/field-case'
import { filledText, optionalText } from '../kit/records'
import {
  detail,
  failure,
  hasFields,
  hasReply,
  jsonFile,
  readRows,
  replyText,
  verdictScore,
} from '../kit/result-rows'
import type { ImportTarget, OutgoingRun, ResultFiles, ResultSet } from '../result-files'
import { findJudgeDetails } from './judge-details'
import { predictionOf } from './prediction'
import { matchStrings, normalise } from './string-metrics'

const CACHE_ENDING = '.cache'
const OUTAGE_CAVEAT =
  "MemLens stores a judge's outage as an ordinary 0, so some of the file's zeros may be that."

const resultRow = z.object({
  question_id: filledText,
  question: optionalText,
  reference_answer: optionalText,
  raw_prediction: replyText,
  prediction: replyText,
  parsed_output: replyText,
  input_len: detail(z.int()),
  output_len: detail(z.int()),
  reasoning: z.unknown().optional(),
  judge_score: detail(verdictScore),
})

const flag = detail(z.boolean())
const number = detail(z.number())

/** `args` holds every option of the command line, the key among them. Only these are read. */
const runArguments = z
  .object({
    model_name_or_path: detail(filledText),
    api_model_name: detail(filledText),
    judge_model: detail(filledText),
    input_file: detail(filledText),
    temperature: number,
    generation_max_length: number,
    cot: flag,
    reasoning: flag,
    no_context: flag,
    text_only: flag,
    label_images: flag,
    enable_thinking: flag,
    max_image_size: number,
    max_test_samples: number,
    seed: number,
  })
  .catch({})

function read([file = '']: string[], target: ImportTarget): ResultSet {
  const { header, rows } = readRows(file, resultRow, target, ['data'])
  const {
    model_name_or_path: model,
    api_model_name: servedAs,
    judge_model: judgeName,
    input_file: questionFile,
    temperature,
    generation_max_length: maxOutputTokens,
    ...settings
  } = runArguments.parse(spelledAs(runArguments, header.args))
  const predicted = rows.map(({ row }) => row)
  const { scores, caveat } = findJudgeDetails(file, predicted, target)
  const isJudged = scores.size > 0 || predicted.some(({ judge_score }) => judge_score !== undefined)
  const isStructured =
    settings.reasoning ?? (/_reasonTrue/.test(basename(file)) || predicted.some(({ reasoning }) => reasoning))
  return {
    model: servedAs ?? model,
    memory: settings.no_context === undefined ? undefined : settings.no_context ? 'none' : 'full',
    temperature,
    maxOutputTokens,
    settings,
    questionFile,
    options: isStructured ? { reasoning: 'structured' } : {},
    judge: isJudged ? { name: judgeName } : undefined,
    isAppendOnly: file.endsWith(CACHE_ENDING),
    caveats: scores.size > 0 ? [OUTAGE_CAVEAT] : caveat ? [caveat] : [],
    rows: rows.map(({ row: { input_len: inputTokens, output_len: outputTokens, ...row }, origin }) => ({
      questionId: row.question_id,
      origin,
      asked: { text: row.question, gold: row.reference_answer },
      reply: row.raw_prediction ?? row.prediction ?? failure('The row has no prediction.'),
      usage:
        inputTokens === undefined || outputTokens === undefined ? undefined : { inputTokens, outputTokens },
      score: row.judge_score ?? scores.get(row.question_id),
    })),
  }
}

/** The first in the name, since a model's name may follow with a length of its own. */
const lengthIn = (path = '') =>
  /(?<![a-z\d])(32|64|128|256)k(?![a-z\d])/i.exec(path.split(/[\\/]/).at(-1) ?? '')?.[0].toLowerCase()

function ambiguity(
  { questionFile, rows }: ResultSet,
  { dataset: { name, source } }: ImportTarget,
): string | undefined {
  const file = rows[0]?.origin.file
  const [theirs, ours] = [lengthIn(questionFile) ?? lengthIn(file), lengthIn(source.files[0])]
  if (!theirs || !ours)
    return `The four lengths share their questions, and this one cannot be checked. It is taken to be that of "${name}".`
  if (theirs === ours) return undefined
  throw new UserError(
    'conflict',
    `${file} was made on the ${theirs} histories, by ${lengthIn(questionFile) ? 'its args.input_file' : 'its name'}, and "${name}" has the ${ours} ones. Import it into the ${theirs} dataset.`,
  )
}

function write({ dataset, model, judge, options, rows }: OutgoingRun) {
  const questionFile = basename(dataset.source.files[0] ?? '')
  const args = {
    model_name_or_path: model,
    judge_model: judge,
    input_file: questionFile,
    reasoning: options.reasoning === 'structured',
  }
  const data = rows.filter(hasReply).map(({ question: { id, text, gold, facets }, reply, usage, score }) => {
    const prediction = predictionOf({ reply, options })
    const { subEm, f1 } = matchStrings(prediction, gold?.answer ?? '')
    return {
      question_id: id,
      question: text,
      question_type: facets.type,
      question_subtype: facets.subtype === 'unknown' ? null : facets.subtype,
      reference_answer: gold?.answer,
      prediction,
      raw_prediction: reply,
      parsed_output: normalise(prediction),
      input_len: usage?.inputTokens,
      output_len: usage?.outputTokens,
      sub_em: Number(subEm),
      f1,
      judge_score: score ?? undefined,
    }
  })
  return {
    files: [jsonFile(questionFile.replace(/(\.\w+)?$/, '_predictions.json'), { args, data })],
    notes: [],
  }
}

export const resultFiles: ResultFiles = {
  title: 'MemLens predictions',
  detect(files) {
    const paths = files
      .filter((file) => hasFields(file, 'question_id', 'prediction', 'reference_answer'))
      .map(({ path }) => path)
    // The runner leaves its cache behind even when it finishes.
    const isLeftover = (path: string) => paths.some((other) => path === other + CACHE_ENDING)
    return paths.filter((path) => !isLeftover(path)).map((path) => [path])
  },
  read,
  ambiguity,
  write,
}
