import { z } from 'zod'
import { filledText, optionalText } from '../kit/records'
import { detail, failure, hasFields, hasReply, jsonLinesFile, readRows, replyText } from '../kit/result-rows'
import type { ResultFiles } from '../result-files'

const resultRow = z.object({
  question_id: filledText,
  hypothesis: replyText,
  question: optionalText,
  autoeval_label: detail(z.object({ model: optionalText, label: z.boolean() })),
})

export const resultFiles: ResultFiles = {
  title: 'LongMemEval hypotheses',
  detect(files) {
    const paths = files.filter((file) => hasFields(file, 'question_id', 'hypothesis')).map(({ path }) => path)
    // The judge writes a copy with its labels, under a longer name.
    const isJudged = (path: string) => paths.some((other) => other.startsWith(`${path}.`))
    return paths.filter((path) => !isJudged(path)).map((path) => [path])
  },
  read([file = ''], target) {
    const { rows } = readRows(file, resultRow, target)
    const label = rows.find(({ row }) => row.autoeval_label)?.row.autoeval_label
    return {
      judge: label && { name: label.model },
      rows: rows.map(({ row, origin }) => ({
        questionId: row.question_id,
        origin,
        asked: { text: row.question },
        reply: row.hypothesis ?? failure('The row has no hypothesis.'),
        score: row.autoeval_label && Number(row.autoeval_label.label),
      })),
    }
  },
  ambiguity: (_, { dataset: { name } }) =>
    `The oracle, S and M files share their questions, and nothing here says which was used. It is taken to be "${name}".`,
  write: ({ rows, judge }) => ({
    files: [
      jsonLinesFile(
        'hypotheses.jsonl',
        rows.filter(hasReply).map(({ question, reply, score }) => ({
          question_id: question.id,
          hypothesis: reply,
          autoeval_label: score === null ? undefined : { model: judge, label: score === 1 },
        })),
      ),
    ],
    notes: [],
  }),
}
