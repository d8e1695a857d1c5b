import { groupBy, isObject } from '#shared/collections'
import type { Source } from '#shared/nouns/dataset'
import type { Question } from '#shared/nouns/question'
import type { Candidate } from '../../files/survey'
import type { Entry, Found, Origin, ReadLog } from '../benchmark'
import { datasetPerFile } from '../kit/downloads'
import { optionNamed } from '../kit/options'
import { unknownFieldReporter, validate } from '../kit/records'
import { warnerOf } from '../kit/warnings'
import { clockTime, dayOf } from './clock'
import { readKey } from './key'
import { SPLITS } from './labels'
import { KNOWN_FIELDS, type QuestionRecord, questionRecord, recordsOf } from './record'
import { FIRST_RELEASE_NOTE, isFirstRelease } from './submission'
import { weekHash } from './week-hash'
import { Weeks } from './weeks'

const RESULT_FIELDS = ['pred', 'predicted_answer', 'response']

const holdsQuestions = ({ firstRecord: record }: Candidate) =>
  isObject(record.identities) ||
  (['identity', 'query_time', 'question'].every((field) => field in record) &&
    !RESULT_FIELDS.some((field) => field in record))

export const detect = (files: Candidate[]): Found[] =>
  datasetPerFile(files.filter(holdsQuestions), 'annotations_public.jsonl')

export function* read(source: Source, log: ReadLog): Generator<Entry> {
  const [file = ''] = source.files
  const entries = [...readQuestions(file, log)]
  const questions = entries.map(({ question }) => question)
  if (isFirstRelease(questions)) log.problem({ file, severity: 'warning', message: FIRST_RELEASE_NOTE })

  const weeks = new Weeks(source, log)
  for (const [wearer, asked] of groupBy(questions, ({ historyId }) => historyId)) {
    const history = weeks.read(wearer, Math.max(...asked.map(({ cutoffMs = 0 }) => dayOf(cutoffMs))))
    yield { history, hash: weekHash(history) }
  }

  const key = source.answersFile && entries.length ? readKey(source.answersFile, questions, log) : undefined
  for (const { question, ...entry } of entries) {
    const answer = key?.get(question.id)
    yield { ...entry, question: answer ? { ...question, gold: { answer } } : question }
  }
}

function* readQuestions(
  file: string,
  log: ReadLog,
): Generator<{ question: Question; raw: unknown; origin: Origin }> {
  const reportFields = unknownFieldReporter(KNOWN_FIELDS, log)
  for (const { value: raw, origin } of recordsOf(file, log)) {
    const record = validate(questionRecord, raw, origin, log)
    if (!record || !isObject(raw)) continue
    reportFields(raw, origin)
    const question = questionOf(record)
    const warn = warnerOf(question.id, origin, log)
    if (record.correct_answer && !question.gold)
      warn(
        `Question ${question.id} has no key: "${record.correct_answer}" is none of its options.`,
        'gold-not-an-option',
      )
    yield { question, raw, origin }
  }
}

function questionOf(record: QuestionRecord): Question {
  const { identity, query_time: cutoffMs, options } = record
  const date = clockTime(cutoffMs)
  const type = record.query_type?.trim() ?? 'unknown'
  const gold = optionNamed(options, record.correct_answer ?? '')
  return {
    id: (record.example_id ?? record.p_id ?? `${identity}_${date.replace(/, |:/g, '_')}`).trim(),
    historyId: identity,
    text: record.question,
    options,
    gold: gold ? { answer: gold.letter } : null,
    // The shape of the authors' evidence is not published, so it stays in the raw record.
    evidence: null,
    date,
    cutoffMs,
    facets: {
      type,
      memory: SPLITS.find((split) => split.type === type)?.memory ?? 'unknown',
      wearer: identity,
      day: String(dayOf(cutoffMs)),
    },
  }
}
