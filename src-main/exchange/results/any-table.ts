// Any CSV, JSON or JSON Lines file with an id and an answer, on any dataset.

import { basename } from 'node:path'
import { z } from 'zod'
import { isObject, unique } from '#shared/collections'
import { UserError } from '#shared/errors'
import { plural } from '#shared/format'
import type { Origin } from '../../benchmarks/benchmark'
import { letteredOptions } from '../../benchmarks/kit/options'
import { looseText } from '../../benchmarks/kit/records'
import { failure, firstRow, groupIntoRuns, readRows } from '../../benchmarks/kit/result-rows'
import type { ImportTarget, ResultReader, ResultRow, ResultSet } from '../../benchmarks/result-files'
import type { Candidate } from '../../files/survey'
import { columnName, isTableFile, readTableRecords } from '../../files/table-records'

/** The names that a column may have, preferred first. `answer` comes last, as it is often the gold. */
export const COLUMNS = {
  id: ['question_id', 'qid', 'example_id', 'qa_id', 'id', 'sample_id', 'doc_id'],
  answer: [
    ...['reply', 'response', 'raw_prediction', 'prediction', 'pred', 'hypothesis', 'predicted_answer'],
    ...['model_answer', 'system_answer', 'model_output', 'output', 'filtered_resps', 'answer'],
  ],
  question: ['question', 'question_text'],
  options: ['options', 'choices'],
  gold: ['gold', 'gold_answer', 'reference', 'reference_answer', 'ground_truth', 'correct_answer', 'target'],
  verdict: ['judge_score', 'correct', 'is_correct', 'score'],
  retrieved: ['retrieved', 'retrieved_ids'],
  error: ['error'],
  model: ['model', 'model_name'],
}

export interface ChosenColumns {
  idColumn?: string
  answerColumn?: string
}

type Cells = Record<string, unknown>
type Columns = (role: keyof typeof COLUMNS, names: string[]) => string | undefined

const SHARD_NAME = /([-_.]?(shard|part|chunk|job|rank)[-_]?\d+([-_]?of[-_]?\d+)?|(?<=[/\\])\d+)?\.\w+$/i
/** How pandas, Python and databases write a missing value. "None" can also be an answer, so it is not among them. */
const BLANK = /^\s*(nan|null|<NA>|#N\/A)?\s*$/i

export function anyTable({ idColumn, answerColumn }: ChosenColumns): ResultReader {
  const chosen: Partial<typeof COLUMNS> = {
    ...(idColumn && { id: [columnName(idColumn)] }),
    ...(answerColumn && { answer: [columnName(answerColumn)] }),
  }
  const columnOf: Columns = (role, names) =>
    (chosen[role] ?? COLUMNS[role]).find((name) => names.includes(name))
  const isHeader = (names: string[]) => Boolean(columnOf('id', names) && columnOf('answer', names))
  const fits = (file: Candidate) =>
    isTableFile(file.name)
      ? readTableRecords(file.path, isHeader).length > 0
      : isHeader(Object.keys(firstRow(file)).map(columnName))

  return {
    title: 'ids and answers',
    detect: (files) => groupIntoRuns(files.filter(fits), (path) => path.replace(SHARD_NAME, '')),
    read: (paths, target) =>
      resultSetOf(
        paths.flatMap((file) => readCells(file, isHeader, target)),
        columnOf,
        target,
      ),
  }
}

function readCells(
  file: string,
  isHeader: (names: string[]) => boolean,
  target: ImportTarget,
): { cells: Cells; origin: Origin }[] {
  if ([...target.dataset.source.files, target.dataset.source.answersFile].includes(file))
    throw new UserError('bad-input', `${file} is a file of the dataset itself. Choose a model's predictions.`)
  if (!isTableFile(basename(file)))
    return readRows(file, z.looseObject({}), target, ['results', 'data', 'samples']).rows.map(
      ({ row, origin }) => ({
        cells: Object.fromEntries(Object.entries(row).map(([name, cell]) => [columnName(name), cell])),
        origin,
      }),
    )
  return readTableRecords(file, isHeader).flatMap((record) => {
    const origin = { file, line: record.line }
    if ('fault' in record) target.skip(origin, record.fault)
    return 'value' in record && isObject(record.value) ? { cells: record.value, origin } : []
  })
}

function resultSetOf(
  listed: { cells: Cells; origin: Origin }[],
  columnOf: Columns,
  target: ImportTarget,
): ResultSet {
  const names = unique(listed.flatMap(({ cells }) => Object.keys(cells)))
  const cellOf = (cells: Cells, role: keyof typeof COLUMNS) => cells[columnOf(role, names) ?? '']
  const known = new Set(target.questions.map(({ id }) => id))
  const models = new Set(listed.flatMap(({ cells }) => textIn(cellOf(cells, 'model')) ?? []))
  if (models.size > 1)
    throw new UserError(
      'conflict',
      `${listed[0]?.origin.file} holds the answers of ${models.size} models. Give each a file of its own.`,
    )

  // On a scale from 1 to 5, the worst mark would pass for the best.
  const offScale = listed
    .map(({ cells }) => scoreIn(cellOf(cells, 'verdict')))
    .find((score = 0) => score < 0 || score > 1)
  const verdictColumn = offScale === undefined ? columnOf('verdict', names) : undefined

  const rows = listed.flatMap(({ cells, origin }): ResultRow | [] => {
    const [id, answer] = [textIn(cellOf(cells, 'id'))?.trim(), cellOf(cells, 'answer')]
    const [reply, error] = [textIn(answer), textIn(cellOf(cells, 'error'))]
    if (!id || isStructured(answer)) {
      target.skip(origin, id ? 'Its answer is not one text.' : 'It has no id.')
      return []
    }
    return {
      // A spreadsheet turns the id 7 into 7.0.
      questionId: known.has(id) ? id : id.replace(/^(\d+)[.,]0$/, '$1'),
      origin,
      asked: {
        text: textIn(cellOf(cells, 'question')),
        options: letteredOptions.safeParse(unpacked(cellOf(cells, 'options'))).data,
        gold: textIn(cellOf(cells, 'gold')),
      },
      reply: reply ?? failure(error ?? 'The row has no answer.'),
      retrieved: z.array(looseText).safeParse(unpacked(cellOf(cells, 'retrieved'))).data,
      score: verdictColumn ? scoreIn(cells[verdictColumn]) : undefined,
    }
  })
  const nones = rows.filter(({ reply }) => reply === 'None').length
  return {
    rows,
    model: [...models][0],
    settings: {
      'id column': columnOf('id', names),
      'answer column': columnOf('answer', names),
      'verdict column': verdictColumn,
    },
    // Any other score may be an F1 or a confidence.
    judge: verdictColumn === 'judge_score' ? { name: undefined } : undefined,
    caveats: [
      nones &&
        `${plural(nones, 'reply is', 'replies are')} the word "None", scored as an answer. If it stands for none, empty those cells.`,
      offScale &&
        `The column "${columnOf('verdict', names)}" holds ${offScale}, so none of its verdicts is used. To use them, write them from 0 to 1.`,
    ].filter((caveat) => typeof caveat === 'string'),
  }
}

const isStructured = (cell: unknown) => isObject(cell) || (Array.isArray(cell) && cell.length > 1)

function textIn(cell: unknown): string | undefined {
  const text = looseText.safeParse(Array.isArray(cell) && cell.length === 1 ? cell[0] : cell).data
  return text === undefined || BLANK.test(text) ? undefined : text
}

/** A list in a table's cell is JSON, or Python's way of printing one. */
function unpacked(cell: unknown): unknown {
  if (typeof cell !== 'string') return cell
  try {
    return JSON.parse(cell.includes('"') ? cell : cell.replaceAll("'", '"'))
  } catch {
    return undefined
  }
}

function scoreIn(cell: unknown): number | undefined {
  const text = textIn(cell)?.trim() ?? ''
  const score = Number(z.stringbool().safeParse(text).data ?? (text.replace(',', '.') || Number.NaN))
  return Number.isNaN(score) ? undefined : score
}
