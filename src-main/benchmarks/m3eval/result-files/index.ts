import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { z } from 'zod'
import { groupBy } from '#shared/collections'
import type { Candidate } from '../../../files/survey'
import { optionLines } from '../../kit/options'
import { filledText, readDocument } from '../../kit/records'
import { detail, groupIntoRuns, hasFields, jsonFile, jsonLinesFile } from '../../kit/result-rows'
import type { ImportTarget, OutgoingRow, OutgoingRun, ResultFiles, ResultSet } from '../../result-files'
import { isSequenceQuestion, outgoingNBack, readNBack } from './nback'
import { docIdsOf, foldersAbove, readSamples, readVerified, taskOfLog } from './samples'

const VERIFIED_FILE = 'verified_metrics.json'
const SKIPPED_VIDEO = '__VIDEO_INPUT_SKIPPED__'

const stampOf = (file: string) => /^\d{8}_\d{6}/.exec(basename(file))?.[0] ?? ''

const isResultFile = (file: Candidate) =>
  (taskOfLog(file.name) && (hasFields(file, 'doc_id') || hasFields(file, 'logs'))) ||
  hasFields(file, 'variation_id', 'n_value', 'model_response') ||
  file.name === VERIFIED_FILE

/** A November run is a folder with its profile. The logs of one call of lmms-eval share a stamp. */
const runOf = (file: string) =>
  [...foldersAbove(file)].find((folder) => existsSync(join(folder, 'run_profile.json'))) ??
  join(dirname(file).replace(/[/\\](action|scene)$/, ''), stampOf(file))

const summary = z
  .object({
    model_name: detail(filledText),
    config: detail(
      z.object({ model: detail(filledText), model_args: detail(z.string()), limit: detail(z.number()) }),
    ),
  })
  .catch({})

/** From the summary beside a log. `model_args` may hold a key, so only these are taken from it. */
function systemOf(log: string): Pick<ResultSet, 'model' | 'settings'> {
  const path = join(dirname(log), `${stampOf(log)}_results.json`)
  const { model_name, config } = summary.parse(readDocument(path))
  const argument = (names: string) =>
    new RegExp(`(?:^|,)(?:${names})=([^,]+)`).exec(config?.model_args ?? '')?.[1]
  return {
    model: argument('pretrained|model|model_version') ?? model_name ?? config?.model,
    settings: {
      frames: argument('max_frames_num|max_num_frames|max_frame_num|nframes'),
      limit: config?.limit,
    },
  }
}

function read(paths: string[], target: ImportTarget): ResultSet {
  const logs = paths.filter((file) => basename(file) !== VERIFIED_FILE)
  const rows = logs.length
    ? logs.flatMap((file) => (taskOfLog(file) ? readSamples : readNBack)(file, target))
    : paths.flatMap((file) => readVerified(file, target))
  return {
    ...systemOf(logs.find(stampOf) ?? paths[0] ?? ''),
    partOf: ({ facets }) => facets.type,
    caveats: logs.length
      ? []
      : [`${VERIFIED_FILE} has no replies, only what the authors' parser read in them.`],
    rows,
  }
}

function outgoingSample({ question: { text, options = [], gold }, reply }: OutgoingRow, docId?: number) {
  const response =
    typeof reply === 'string'
      ? reply
      : `${reply.kind === 'media' ? SKIPPED_VIDEO : '[ERROR]'} ${reply.message}`
  return {
    doc_id: docId,
    target: gold?.answer,
    input: [text, ...optionLines(options)].join('\n'),
    resps: [[response]],
    filtered_resps: [response],
  }
}

function write({ rows, questions }: OutgoingRun) {
  const files = [...groupBy(rows, ({ question }) => question.facets.type)].flatMap(([task, its]) => {
    const docIds = docIdsOf(questions, task)
    const logged = its.filter(({ question }) => !isSequenceQuestion(question))
    if (logged.length === 0) return jsonFile('nback_results.json', its.map(outgoingNBack))
    return jsonLinesFile(
      `samples_m3eval_${task}.jsonl`,
      logged.map((row) => outgoingSample(row, docIds.get(row.question.id))),
    )
  })
  return {
    files,
    notes: ['In these logs, "input" holds the question and its options, and not the whole prompt.'],
  }
}

export const resultFiles: ResultFiles = {
  title: 'M³Eval logs',
  detect: (files) => groupIntoRuns(files.filter(isResultFile), runOf),
  read,
  write,
}
