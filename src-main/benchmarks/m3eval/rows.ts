import type { z } from 'zod'
import { isObject, unique } from '#shared/collections'
import { readJsonRecords } from '../../files/json-records'
import type { Origin, ReadLog } from '../benchmark'
import { validate } from '../kit/records'

const ROW_FIELD = /^(question|options|tests)$/i

/** A file may wrap its rows in an object, as its only list. Anything else is a row itself. */
export function unwrap(value: unknown): unknown[] {
  if (!isObject(value) || Object.keys(value).some((name) => ROW_FIELD.test(name))) return [value]
  const [rows, ...others] = unique(Object.values(value)).filter(Array.isArray)
  return rows && others.length === 0 ? rows : [value]
}

export interface Row<Fields> {
  record: Fields
  raw: unknown
  /** From 0. Bad rows are counted too, so that mending one changes no id. */
  index: number
  origin: Origin
}

export function* validRows<Schema extends z.ZodType>(
  file: string,
  schema: Schema,
  log: ReadLog,
): Generator<Row<z.output<Schema>>> {
  let index = 0
  for (const read of readJsonRecords(file, { onBytes: log.progress })) {
    const origin = { file, line: read.line }
    if ('fault' in read) {
      log.problem({ ...origin, severity: 'skipped', message: read.fault })
      index++
      continue
    }
    for (const raw of unwrap(read.value)) {
      const record = validate(schema, raw, { ...origin, subject: `The row at index ${index}` }, log)
      if (record !== undefined) yield { record, raw, index, origin }
      index++
    }
  }
}
