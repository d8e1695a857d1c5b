import { basename, dirname } from 'node:path'
import { z } from 'zod'
import { groupBy } from '#shared/collections'
import { plural } from '#shared/format'
import type { Question } from '#shared/nouns/question'
import { looseText, optionalText } from '../kit/records'
import {
  detail,
  groupIntoRuns,
  hasFields,
  hasReply,
  jsonFile,
  readRows,
  replyOrFailure,
  replyText,
} from '../kit/result-rows'
import { systemByFolder } from '../layouts/rounds-results'
import type { ImportTarget, ResultFiles, ResultRow } from '../result-files'

const resultRow = z.object({
  question: looseText,
  system_answer: replyText,
  original_answer: optionalText,
  retrieved_ids: detail(z.array(looseText)),
})

const scenarioOf = ({ historyId }: Question) => historyId

/** Some memory systems write `D1:D1:4` for `D1:4`. */
const DOUBLED_SESSION = /^(D\d+:)\1/
const DOUBLED_CAVEAT =
  "Retrieved ids such as D1:D1:4 are read as D1:4. The authors' retrieval figures count them as misses."

/** Rows have no id, and many questions share their text, so they are joined by position. */
function readScenario(file: string, target: ImportTarget): ResultRow[] {
  const { rows } = readRows(file, resultRow, target)
  const scenario = scenarioOfFile(file, rows[0]?.row.question, target.questions)
  return rows.map(({ row, origin, position }) => ({
    questionId: `${scenario}/${position}`,
    origin,
    asked: { text: row.question, gold: row.original_answer },
    reply: replyOrFailure(row.system_answer),
    retrieved: row.retrieved_ids,
  }))
}

/** By the file's name, or by its first question once it has been renamed. */
function scenarioOfFile(file: string, firstQuestion: string | undefined, questions: Question[]): string {
  const named = basename(file).replace(/(_results)?\.\w+$/, '')
  const openers = questions.filter(({ id }) => id.endsWith('/0'))
  const opener =
    openers.find((question) => scenarioOf(question) === named) ??
    openers.find(({ text }) => text === firstQuestion?.trim())
  return opener ? scenarioOf(opener) : named
}

export const resultFiles: ResultFiles = {
  title: 'Mem-Gallery results',
  detect: (files) =>
    groupIntoRuns(
      files.filter((file) => hasFields(file, 'question', 'system_answer') && !hasFields(file, 'qa_id')),
      dirname,
    ),
  read(paths, target) {
    const rows = paths.flatMap((file) => readScenario(file, target))
    const hasDoubled = rows.some(({ retrieved }) => retrieved?.some((id) => DOUBLED_SESSION.test(id)))
    return {
      ...systemByFolder(paths[0] ?? ''),
      rows: rows.map((row) => ({
        ...row,
        retrieved: row.retrieved?.map((id) => id.replace(DOUBLED_SESSION, '$1')),
      })),
      partOf: scenarioOf,
      caveats: hasDoubled ? [DOUBLED_CAVEAT] : [],
    }
  },
  write({ rows, questions }) {
    const replies = new Map(rows.filter(hasReply).map((row) => [row.question.id, row]))
    const scenarios = new Set(rows.map(({ question }) => scenarioOf(question)))
    const written = questions.filter((question) => scenarios.has(scenarioOf(question)))
    const blank = written.length - replies.size
    const byScenario = [...groupBy(written, scenarioOf)]
    const shifted = byScenario.filter(([scenario, its]) => its.at(-1)?.id !== `${scenario}/${its.length - 1}`)
    return {
      files: byScenario.map(([scenario, its]) =>
        jsonFile(
          `${scenario}_results.json`,
          its.map(({ id, text, gold, facets }) => ({
            question: text,
            system_answer: replies.get(id)?.reply ?? '',
            original_answer: gold?.answer ?? '',
            category: facets.type,
            retrieved_ids: replies.get(id)?.retrieved(),
          })),
        ),
      ),
      notes: [
        blank &&
          `Rows are known by position, so ${plural(blank, 'question')} without a reply got an empty answer, which the authors' scorer counts as 0.`,
        ...shifted.map(
          ([scenario]) =>
            `${scenario} has a question that could not be read, so the rows after it stand too early. Do not import that file again: export a bundle for that.`,
        ),
      ].filter((note) => typeof note === 'string'),
    }
  },
}
