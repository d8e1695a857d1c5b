import { dirname, parse } from 'node:path'
import type { Source } from '#shared/nouns/dataset'
import type { Question } from '#shared/nouns/question'
import type { Candidate } from '../../files/survey'
import type { Entry, Found, Origin, ReadLog } from '../benchmark'
import { unknownFieldReporter, validRecords } from '../kit/records'
import { historyOf, type Outline, outlineOf } from './history'
import { readKeys } from './key-file'
import { type KeyLine, line, type QuestionLine, type SubsetLine } from './lines'
import { LineFault, questionOf } from './question'

const KINDS: unknown[] = line.options.map(({ shape }) => shape.kind.value)

export const detect = (files: Candidate[]): Found[] =>
  files
    .filter(({ firstRecord }) => KINDS.includes(String(firstRecord.kind).toLowerCase()))
    .map(({ path }) => ({ variant: parse(path).name, root: dirname(path), files: [path] }))

interface Read<Line> {
  record: Line
  raw: unknown
  origin: Origin
}

/** Histories stream through. Questions are small and wait for the end, so lines may come in any order. */
export function* read({ files: [file = ''], answersFile }: Source, log: ReadLog): Generator<Entry> {
  const outlines = new Map<string, Outline>()
  const questions: Read<QuestionLine>[] = []
  const subsets: Read<SubsetLine>[] = []
  const fieldChecks = new Map(
    line.options.map(({ shape }) => [
      shape.kind.value,
      unknownFieldReporter(Object.keys(shape), log, shape.kind.value === 'question' ? undefined : 'ignored'),
    ]),
  )
  for (const { record, raw, origin } of validRecords(file, line, log)) {
    fieldChecks.get(record.kind)?.(raw, origin)
    if (record.kind === 'question') questions.push({ record, raw, origin })
    else if (record.kind === 'subset') subsets.push({ record, raw, origin })
    else if (outlines.has(record.id)) {
      const message = `History ${record.id} was skipped: an earlier one has the same id. Give each its own.`
      log.problem({ ...origin, severity: 'skipped', kind: 'duplicate-id', historyId: record.id, message })
    } else {
      outlines.set(record.id, outlineOf(record))
      yield { history: historyOf(record) }
    }
  }

  const asked = new Set(questions.map(({ record }) => record.id))
  const keys = answersFile ? readKeys(answersFile, asked, log) : new Map<string, KeyLine>()
  const keptIds = new Set<string>()
  const dialogues = new Map<string | undefined, Question[]>()
  for (const { record, raw, origin } of questions) {
    const { id, history, dialogue } = record
    const earlier = dialogues.get(dialogue) ?? []
    try {
      const question = questionOf(record, {
        outline: outlines.get(history),
        key: keys.get(id) ?? record,
        earlier,
      })
      if (dialogue) dialogues.set(dialogue, [...earlier, question])
      keptIds.add(id)
      yield { question, raw, origin }
    } catch (error) {
      if (!(error instanceof LineFault)) throw error
      log.problem({
        ...origin,
        severity: 'skipped',
        kind: error.kind,
        questionId: id,
        message: `Question ${id} was skipped: ${error.message}`,
      })
    }
  }

  for (const { record, origin } of subsets) {
    const { name, questions: listed } = record
    for (const id of listed.filter((id) => !keptIds.has(id))) {
      log.problem({
        ...origin,
        severity: 'warning',
        message: `Subset ${name} lists "${id}", which is not in the dataset.`,
      })
    }
    yield { subset: { name, questionIds: listed.filter((id) => keptIds.has(id)) } }
  }
}
