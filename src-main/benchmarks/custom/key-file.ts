import { isObject } from '#shared/collections'
import { UserError } from '#shared/errors'
import { type JsonRecord, readJsonRecords } from '../../files/json-records'
import { isTableFile, readTableRecords } from '../../files/table-records'
import type { ReadLog } from '../benchmark'
import { validRecords } from '../kit/records'
import { type KeyLine, keyLine } from './lines'

/** By question id. What is wrong with a line costs no question, so it is only a warning. */
export function readKeys(file: string, asked: Set<string>, log: ReadLog): Map<string, KeyLine> {
  const faults: string[] = []
  const warn = (message: string, line?: number) => {
    faults.push(`Line ${line}: ${message}`)
    log.problem({ file, line, severity: 'warning', message })
  }
  const warnings: ReadLog = { problem: ({ message, line }) => warn(message, line), progress() {} }
  const isTable = isTableFile(file)
  const records = isTable ? tableRecords(file) : readJsonRecords(file)
  const keys = new Map<string, KeyLine>()
  for (const { record, origin } of validRecords(file, keyLine, warnings, records)) {
    const ignore = (why: string) => warn(`The answer to "${record.id}" was ignored: ${why}.`, origin.line)
    if (!asked.has(record.id)) ignore('there is no such question')
    else if (keys.has(record.id)) ignore('an earlier line gives one')
    else if (!record.answer && !record.rubric && !record.unanswerable)
      ignore('it has no "answer", "rubric" or "unanswerable"')
    else {
      keys.set(record.id, record)
      if (isTable && Object.values(record).flat().includes('None'))
        warn('A cell reads "None", which is taken as written. If it stands for none, empty it.', origin.line)
    }
  }
  if (keys.size > 0 || asked.size === 0) return keys
  const why = faults[0] ?? 'Give each line or row an "id" and an "answer".'
  throw new UserError('bad-input', `${file} answers none of the questions. ${why}`)
}

/** An empty cell is a field that was left out. */
const tableRecords = (file: string): JsonRecord[] =>
  readTableRecords(file, (names) => names.length > 1 && names.includes('id')).map((record) =>
    'value' in record && isObject(record.value)
      ? { ...record, value: Object.fromEntries(Object.entries(record.value).filter(([, cell]) => cell)) }
      : record,
  )
