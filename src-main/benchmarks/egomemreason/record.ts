import { z } from 'zod'
import { isObject } from '#shared/collections'
import { withLowerCaseNames } from '../../files/field-case'
import { readJsonRecords } from '../../files/json-records'
import type { Origin, ReadLog } from '../benchmark'
import { letteredOptions } from '../kit/options'
import { filledText, optionalText, readableRecords } from '../kit/records'
import { queryTime } from './clock'

const SPREAD_OPTION = /^choice_([a-z])$/

/** Gives the authors' older field names their current ones. */
export function withCurrentNames(written: unknown): unknown {
  if (!isObject(written)) return written
  const record = withLowerCaseNames(written)
  const spread = Object.entries(record).flatMap(([name, text]) => {
    const letter = SPREAD_OPTION.exec(name)?.[1]
    return letter && text !== null && text !== '' ? [[letter, text]] : []
  })
  return {
    ...record,
    options: record.options ?? record.choices ?? (spread.length ? Object.fromEntries(spread) : undefined),
    correct_answer: record.correct_answer ?? record.answer ?? record.correct_choice,
  }
}

const fields = z.object({
  example_id: optionalText,
  p_id: optionalText,
  identity: filledText.transform((name) => name.toUpperCase()),
  query_time: queryTime,
  question: filledText,
  options: letteredOptions.refine((options) => options.length > 1, 'must be at least two'),
  query_type: optionalText,
  correct_answer: optionalText,
})

export const questionRecord = z.preprocess(withCurrentNames, fields)
export type QuestionRecord = z.output<typeof fields>

export const KNOWN_FIELDS = [
  ...Object.keys(fields.shape),
  ...['answer', 'correct_choice', 'choices', 'evidence_timestamps', 'event_times', 'evidence_times'],
  ...[...'abcdefghij'].map((letter) => `choice_${letter}`),
]

/** A file's records, taken out of `{"identities": {"<wearer>": [...]}}` where they stand in that. */
export function* recordsOf(file: string, log: ReadLog): Generator<{ value: unknown; origin: Origin }> {
  const records = readJsonRecords(file, { onBytes: log.progress })
  for (const { value, origin } of readableRecords(file, records, log)) {
    if (isObject(value) && isObject(value.identities)) {
      for (const [identity, own] of Object.entries(value.identities))
        for (const record of [own].flat())
          yield { value: isObject(record) ? { identity, ...record } : record, origin }
    } else yield { value, origin }
  }
}
