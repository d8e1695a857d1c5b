import type { z } from 'zod'
import { describeIssues, UserError } from '#shared/errors'
import { type JsonRecord, readJsonRecords } from '../files/json-records'
import { type Candidate, survey } from '../files/survey'
import {
  BUNDLE_FORMAT,
  type BundleEntry,
  type BundleHeader,
  bundleEntry,
  bundleHeader,
} from './bundle-format'

export interface Bundle {
  file: string
  header: BundleHeader
  entries: BundleEntry[]
}

export const isBundle = ({ firstRecord }: Candidate): boolean => firstRecord.format === BUNDLE_FORMAT

/** The bundle at a path, or all those in a folder. A damaged one is refused whole. */
export function readBundles(path: string): { bundles: [Bundle, ...Bundle[]]; unreadable: string[] } {
  const files = survey(path)
  const [first, ...rest] = files.filter(isBundle).map((file) => readBundle(file.path))
  const unreadable = files.flatMap(({ fault }) => fault ?? [])
  if (first) return { bundles: [first, ...rest], unreadable }
  throw new UserError(
    'bad-input',
    unreadable[0] ??
      `${path} holds no MemScope bundle. Write one with: memscope export RUN --format bundle --out FILE`,
  )
}

function readBundle(file: string): Bundle {
  const damaged = (fault: string, line?: number) =>
    new UserError(
      'bad-input',
      `${file}${line ? `, line ${line}` : ''}: ${fault} Nothing was imported. Export or copy the bundle again.`,
    )
  const parse = <Schema extends z.ZodType>(
    schema: Schema,
    record: JsonRecord | undefined,
  ): z.output<Schema> => {
    if (!record || 'fault' in record) throw damaged(record?.fault ?? 'It is empty.', record?.line)
    const result = schema.safeParse(record.value)
    if (result.success) return result.data
    throw damaged(`${describeIssues(result.error)}.`, record.line)
  }
  const [first, ...rest] = readJsonRecords(file)
  const header = parse(bundleHeader, first)
  const entries = rest.map((record) => parse(bundleEntry, record))
  if (entries.length !== header.entries)
    throw damaged(`It should hold ${header.entries} entries, and holds ${entries.length}.`)
  return { file, header, entries }
}
