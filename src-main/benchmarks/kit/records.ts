import { existsSync } from 'node:fs'
import { z } from 'zod'
import type { ProblemKind } from '#shared/nouns/dataset'
import { spelledAs } from '../../files/field-case'
import { type JsonRecord, readJsonRecords } from '../../files/json-records'
import type { Origin, ReadLog } from '../benchmark'

/** JSON has rounded a longer one already, so it would name another question or answer. */
const exactNumber = z
  .number()
  .refine((number) => Math.abs(number) <= Number.MAX_SAFE_INTEGER, 'has too many digits, and needs quotes')

/** Text that a file may hold as a number or a boolean. */
export const looseText = z.union([z.string(), exactNumber, z.boolean()], 'must be text').transform(String)

/** As it was written. */
export const nonBlankText = looseText.refine((text) => text.trim(), 'must not be blank')

/** Without the space around it. */
export const filledText = nonBlankText.transform((text) => text.trim())

/** Missing, null and blank all mean that there is none. */
export const optionalText = looseText.nullish().transform((text) => (text?.trim() ? text : undefined))

/** One of a few fixed words, in any letter case. */
export const optionalWord = optionalText.transform((word) => word?.trim().toLowerCase())

/** Something for each option, by its letter in either case. */
export const byLetter = <Value extends z.ZodType>(value: Value) =>
  z
    .record(z.string().trim().toUpperCase(), value)
    .nullish()
    .transform((values) => values ?? {})

/** A list, which a file may leave out or hold as its only item. */
export const looseList = <Item extends z.ZodType>(item: Item) =>
  z.preprocess(
    (value) => (Array.isArray(value) ? value : value == null || value === '' ? [] : [value]),
    z.array(item),
  )

/** A field that the format is known to have, and that nothing reads. */
export const ignored = z.unknown().optional()

/** A flag, which a file may leave out or hold as a number or a word. */
export const looseFlag = z
  .union([z.boolean(), z.literal([0, 1]).transform(Boolean), z.stringbool()], 'must be true or false')
  .nullish()
  .transform((flag) => flag ?? false)

/** For a schema's own checks, where they know what kind of problem a skipped record has. */
export const issue = (message: string, kind?: ProblemKind) => ({
  code: 'custom' as const,
  message,
  params: { kind },
})
export type Issue = ReturnType<typeof issue>

interface Place extends Origin {
  /** Such as "Question 12", where a line number is not enough. */
  subject?: string
}

/** Validates one record. A bad one is reported as skipped, and gives undefined. */
export const validate = <Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  where: Place,
  log: ReadLog,
) => check(schema, spelledAs(schema, value), where, log)

function check<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  where: Place,
  log: ReadLog,
): z.output<Schema> | undefined {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const { subject = 'The record', ...origin } = where
  const faults = result.error.issues
    .slice(0, 3)
    .map(({ path, message }) => `${z.core.toDotPath(path) || 'it'}: ${message}`)
  log.problem({
    ...origin,
    severity: 'skipped',
    kind: result.error.issues.find((found) => found.code === 'custom')?.params?.kind,
    message: `${subject} was skipped (${faults.join('; ')}). Mend it, then add the dataset again.`,
  })
  return undefined
}

/** Streams a file's valid records, and reports the rest with their lines. */
export function* validRecords<Schema extends z.ZodType>(
  file: string,
  schema: Schema,
  log: ReadLog,
  records: Iterable<JsonRecord> = readJsonRecords(file, { onBytes: log.progress }),
): Generator<{ record: z.output<Schema>; raw: Record<string, unknown>; origin: Origin }> {
  for (const { value, origin } of readableRecords(file, records, log)) {
    const raw = spelledAs(schema, value) as Record<string, unknown>
    const record = check(schema, raw, origin, log)
    if (record !== undefined) yield { record, raw, origin }
  }
}

/** What a file of one JSON value holds. Undefined when there is no such file, or the value cannot be parsed. */
export function readDocument(file: string): unknown {
  const [record] = existsSync(file) ? readJsonRecords(file) : []
  return record && 'value' in record ? record.value : undefined
}

/** Reports the records that could not be parsed, and gives the rest. */
export function* readableRecords(
  file: string,
  records: Iterable<JsonRecord>,
  log: ReadLog,
): Generator<{ value: unknown; origin: Origin }> {
  for (const record of records) {
    const origin = { file, line: record.line }
    if ('fault' in record) log.problem({ ...origin, severity: 'skipped', message: record.fault })
    else yield { value: record.value, origin }
  }
}

/** Returns a check that reports, once each, the fields that the format is not known to have. */
export function unknownFieldReporter(
  known: Iterable<string>,
  log: ReadLog,
  /** Given for records other than questions, which are not kept. */
  fate?: string,
): (raw: object, origin: Origin) => void {
  const seen = new Set([...known].map((name) => name.toLowerCase()))
  return (raw, origin) => {
    for (const field of Object.keys(raw).filter((name) => !seen.has(name.toLowerCase()))) {
      seen.add(field.toLowerCase())
      log.problem({
        ...origin,
        severity: 'warning',
        kind: 'unexpected-field',
        field: fate ? undefined : field,
        message: `Unexpected field "${field}", ${fate ?? 'kept in the raw record'}.`,
      })
    }
  }
}
