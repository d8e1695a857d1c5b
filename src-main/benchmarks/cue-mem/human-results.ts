import { z } from 'zod'
import type { Candidate } from '../../files/survey'
import { filledText, optionalText } from '../kit/records'
import { detail, hasFields, readRows, verdictScore } from '../kit/result-rows'
import type { ImportTarget, ResultSet } from '../result-files'

const sitting = z.object({
  participant: detail(filledText),
  variant: detail(filledText),
  profile: detail(filledText),
})

const answered = z.object({
  qa_id: filledText,
  point: filledText,
  gold: optionalText,
  answer: optionalText,
  correct: detail(verdictScore),
})

export const isHumanFile = (file: Candidate): boolean => hasFields(file, 'participant', 'details')

/** One participant's sitting of the human baseline. A question that they passed over is unparsed, and no failure. */
export function readHumanFile(file: string, target: ImportTarget): ResultSet {
  const { header, rows } = readRows(file, answered, target, ['details'])
  const { participant, variant, profile = '' } = sitting.parse(header)
  return {
    model: participant,
    memory: variant,
    partOf: ({ historyId }) => historyId,
    rows: rows.map(({ row, origin }) => ({
      questionId: `${profile.replace(/^p/, '')}/${row.point}/${row.qa_id}`,
      origin,
      asked: { gold: row.gold },
      reply: row.answer ?? '',
      score: row.correct,
    })),
  }
}
