import { z } from 'zod'
import { groupBy, isObject } from '#shared/collections'
import { describeIssues } from '#shared/errors'
import type { Failure } from '#shared/nouns/prediction'
import { spelledAs, withLowerCaseNames } from '../../files/field-case'
import { readJsonRecords } from '../../files/json-records'
import type { Candidate } from '../../files/survey'
import type { Origin } from '../benchmark'
import type { ImportTarget, OutgoingFile, OutgoingRow } from '../result-files'
import { looseText } from './records'

/** A detail that a row may lack or hold in some other shape, and is no worse for it. */
export const detail = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined)

/** Unlike `optionalText`, it keeps an empty reply apart from none. */
export const replyText = looseText.nullish().transform((text) => text ?? undefined)

const share = z.number().min(0).max(1)

/** From 0 to 1, or a boolean, either of which may be written as text. */
export const verdictScore = z.union(
  [
    z.union([z.boolean(), z.stringbool()]).transform(Number),
    share,
    z
      .string()
      .regex(/^[\d.]+$/)
      .transform(Number)
      .pipe(share),
  ],
  'must be from 0 to 1, or true or false',
)

export interface Listed<Row> {
  /** What stands beside the rows, where the file wraps them in an object. */
  header: Record<string, unknown>
  /** `position` counts the unreadable rows too. */
  rows: { row: Row; origin: Origin; position: number }[]
}

/** The rows of an array, of JSON Lines, or of the list that an object holds under one of `wrappers`. */
export function readRows<Schema extends z.ZodType>(
  file: string,
  schema: Schema,
  { skip }: Pick<ImportTarget, 'skip'>,
  wrappers = ['results'],
): Listed<z.output<Schema>> {
  const listed: Listed<z.output<Schema>> = { header: {}, rows: [] }
  let position = 0
  for (const record of readJsonRecords(file, { keepsWrapper: true })) {
    const origin = { file, line: record.line }
    if ('fault' in record) {
      skip(origin, record.fault)
      position++
      continue
    }
    const { value } = record
    const fields = isObject(value) ? withLowerCaseNames(value) : {}
    const wrapped = wrappers.map((key) => fields[key]).find(Array.isArray)
    if (wrapped) listed.header = fields
    for (const item of wrapped ?? [value]) {
      const { data, error } = schema.safeParse(spelledAs(schema, item))
      if (error) skip(origin, `Row ${position + 1}: ${describeIssues(error)}.`)
      else listed.rows.push({ row: data, origin: wrapped ? { file } : origin, position })
      position++
    }
  }
  return listed
}

/** A file's first row, whether or not it stands under `results` or `data`. */
export function firstRow({ firstRecord }: Candidate): Record<string, unknown> {
  const [wrapped] = [firstRecord.results, firstRecord.data].find(Array.isArray) ?? []
  return isObject(wrapped) ? { ...withLowerCaseNames(wrapped), ...wrapped } : firstRecord
}

export const hasFields = (file: Candidate, ...fields: string[]): boolean =>
  fields.every((field) => field in firstRow(file))

export const groupIntoRuns = (files: Candidate[], runOf: (path: string) => string): string[][] => [
  ...groupBy(
    files.map(({ path }) => path),
    runOf,
  ).values(),
]

export const failure = (message: string): Failure => ({ kind: 'error', message })

/** For runners that store a failed call as an empty answer. */
export const replyOrFailure = (reply: string | undefined): string | Failure =>
  reply?.trim() ? reply : failure('The file has an empty answer, which is how a failed call is stored.')

export const hasReply = (row: OutgoingRow): row is OutgoingRow & { reply: string } =>
  typeof row.reply === 'string'

export const jsonFile = (fileName: string, value: unknown): OutgoingFile => ({
  fileName,
  content: `${JSON.stringify(value, null, 2)}\n`,
})

export const jsonLinesFile = (fileName: string, rows: unknown[]): OutgoingFile => ({
  fileName,
  content: rows.map((row) => `${JSON.stringify(row)}\n`).join(''),
})
