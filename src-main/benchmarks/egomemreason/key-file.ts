import { z } from 'zod'
import { isObject } from '#shared/collections'
import { withLowerCaseNames } from '../../files/field-case'
import { isTableFile, readTableRecords } from '../../files/table-records'
import type { Origin, ReadLog } from '../benchmark'
import { letteredOptions } from '../kit/options'
import { optionalText, readableRecords, validate } from '../kit/records'
import { recordsOf, withCurrentNames } from './record'

// The authors' key is not published, so this takes every shape in which one might be passed on.

const WRAPPERS = ['answers', 'results', 'questions']
const ID_FIELDS = ['example_id', 'p_id', 'id', 'question_id'] as const

const entry = z.preprocess(
  withCurrentNames,
  z
    .object({
      example_id: optionalText,
      p_id: optionalText,
      id: optionalText,
      question_id: optionalText,
      question: optionalText,
      options: letteredOptions.nullish(),
      correct_answer: optionalText,
      answer_text: optionalText,
      gold: optionalText,
      label: optionalText,
    })
    .transform((fields) => ({
      id:
        ID_FIELDS.map((name) => fields[name])
          .find(Boolean)
          ?.trim() ?? '',
      question: fields.question,
      options: fields.options ?? undefined,
      answer: fields.correct_answer ?? fields.gold ?? fields.label ?? fields.answer_text ?? '',
      answerText: fields.answer_text,
    }))
    .refine(({ id, answer }) => id && answer, 'needs an example_id and a correct_answer'),
)
export type KeyEntry = z.output<typeof entry> & Pick<Origin, 'line'>

const hasId = (names: string[]) => ID_FIELDS.some((name) => names.includes(name))
const isHeader = (names: string[]) => names.length > 1 && hasId(names)

export function keyEntries(file: string, log: ReadLog): KeyEntry[] {
  const records = isTableFile(file)
    ? readableRecords(file, readTableRecords(file, isHeader, ['id', 'answer']), log)
    : recordsOf(file, log)
  return [...records].flatMap(({ value, origin }) =>
    unwrap(value).flatMap((record) => {
      const valid = validate(entry, record, { ...origin, subject: 'An answer' }, log)
      return valid ? [{ ...valid, line: origin.line }] : []
    }),
  )
}

/** One entry, a wrapped list of them, or a map from id to an answer or an entry. */
function unwrap(value: unknown): unknown[] {
  if (Array.isArray(value)) return value
  if (!isObject(value) || hasId(Object.keys(withLowerCaseNames(value)))) return [value]
  const wrapper = WRAPPERS.find((name) => name in value)
  if (wrapper) return unwrap(value[wrapper])
  return Object.entries(value).map(([id, given]) =>
    isObject(given) ? { id, ...given } : { id, answer: given },
  )
}
