import { parse } from 'node:path'
import type { z } from 'zod'
import { isObject } from '#shared/collections'
import { plural } from '#shared/format'
import type { Gold, Question } from '#shared/nouns/question'
import { readJsonRecords } from '../../files/json-records'
import type { Candidate } from '../../files/survey'
import type { Entry, ReadLog } from '../benchmark'
import { unknownFieldReporter, validRecords } from '../kit/records'
import { type Warn, warnerOf } from '../kit/warnings'
import { evidenceOf, historyOf, roleOf } from './haystack-history'
import type { HaystackRecord } from './haystack-record'
import { RepeatedSessions } from './haystack-repeats'

/** What sets one benchmark apart from another in the same layout. */
export interface Dialect<Parsed extends HaystackRecord> {
  schema: z.ZodType<Parsed> & { shape: object }
  types: string[]
  goldOf(record: Parsed): Gold | null
  facetsOf(record: Parsed): Record<string, string>
  /** What else is odd about a record. */
  oddities?(record: Parsed): string[]
}

export const isHaystack = ({ firstRecord }: Candidate): boolean =>
  ['haystack_sessions', 'haystack_session_ids'].some((field) => field in firstRecord)

/** Even an empty list of pictures counts: text-only benchmarks have no such field. */
export const hasPictureFields = ({ firstRecord }: Candidate): boolean =>
  [firstRecord.haystack_sessions]
    .flat()
    .flatMap((session) => (isObject(session) ? session.session : session))
    .some((turn) => isObject(turn) && 'images' in turn)

/** What is left of a file's name without the start that all files of a download share. */
export const variantOf = ({ name }: Candidate, commonStart: RegExp): string | undefined =>
  parse(name)
    .name.toLowerCase()
    .replace(commonStart, '')
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')

export function* readHaystack<Parsed extends HaystackRecord>(
  file: string,
  dialect: Dialect<Parsed>,
  log: ReadLog,
): Generator<Entry> {
  const reportUnknownFields = unknownFieldReporter(Object.keys(dialect.schema.shape), log)
  const reported = new Set<string>()
  const repeats = new RepeatedSessions(log)
  const records = readJsonRecords(file, { onBytes: log.progress, shortcut: repeats.parse })
  for (const { record, raw, origin } of validRecords(file, dialect.schema, log, records)) {
    const history = historyOf(record)
    const digests = repeats.complete(record, history)
    const gold = dialect.goldOf(record)
    const evidence = evidenceOf(record, history)
    const question: Question = {
      id: record.question_id,
      historyId: history.id,
      text: record.question,
      date: record.question_date,
      gold,
      evidence: evidence.length > 0 || gold?.isRefusal ? evidence : null,
      facets: { type: record.question_type ?? 'unknown', ...dialect.facetsOf(record) },
    }

    const warn = warnerOf(question.id, origin, log)
    reportUnknownFields(raw, origin)
    reportFaults(record, gold, warn)
    for (const oddity of odditiesOf(record, dialect)) {
      if (!reported.has(oddity)) warn(`${oddity} Later cases are not listed.`)
      reported.add(oddity)
    }

    const { haystack_sessions: _history, ...rest } = raw
    yield { history, digests }
    yield { question, raw: rest, origin }
  }
}

/** Faults of one record, each of which can change its result. */
function reportFaults(record: HaystackRecord, gold: Gold | null, warn: Warn): void {
  const { haystack_sessions: sessions, haystack_session_ids: ids, haystack_dates: dates } = record
  if (!gold) warn('There is no answer, so the question cannot be scored.', 'no-gold')
  if (sessions.length === 0) warn('The history is empty.')
  const hasOwnDates = sessions.every(({ date }) => date)
  const counted = `There ${sessions.length === 1 ? 'is' : 'are'} ${plural(sessions.length, 'session')}`
  if (dates.length !== sessions.length && !hasOwnDates) {
    warn(`${counted} but ${plural(dates.length, 'date')}. They were paired in order.`)
  }
  if (ids.length !== sessions.length) {
    warn(`${counted} but ${plural(ids.length, 'session id')}. They were paired in order.`)
  }
  for (const id of record.answer_session_ids) {
    if (!ids.slice(0, sessions.length).includes(id))
      warn(`Evidence session "${id}" is not in the history.`, 'evidence-nowhere')
  }
}

/** Departures from the format that tend to run through a whole file. */
function* odditiesOf<Parsed extends HaystackRecord>(record: Parsed, dialect: Dialect<Parsed>) {
  const type = record.question_type
  if (!type) yield 'There is no question_type, so the type is "unknown".'
  else if (!dialect.types.includes(type))
    yield `Unexpected question_type "${type}", judged by the general rule.`
  if (!record.question_date) yield 'There is no question_date, so the model is told that it is unknown.'
  for (const { session } of record.haystack_sessions) {
    for (const turn of session) {
      if (!roleOf(turn)) yield `Unexpected role "${turn.role ?? ''}", read as the user.`
    }
  }
  yield* dialect.oddities?.(record) ?? []
}
