import { z } from 'zod'
import { isObject } from '#shared/collections'
import type { Entry, ReadLog } from '../benchmark'
import { filledText, optionalText, optionalWord, unknownFieldReporter } from '../kit/records'
import { warnerOf } from '../kit/warnings'
import { videoHistory } from './history'
import { ATTRIBUTES } from './labels'
import { validRows } from './rows'
import { releasePath } from './video-paths'

const optionalNumber = optionalText.pipe(
  z.coerce.number<string>().int().positive().transform(String).optional(),
)

const rowSchema = z.object({
  question_id: optionalText,
  question: filledText,
  answer: optionalText,
  video: z.string().trim().min(1),
  attribute: optionalWord,
  n_value: optionalNumber,
  clip_count: optionalNumber,
  k_value: optionalNumber,
})

/** June's N-back: a row and a joined video for each question. */
export function* nbackRowEntries(file: string, log: ReadLog): Generator<Entry> {
  const reportUnknownFields = unknownFieldReporter([...Object.keys(rowSchema.shape), 'options'], log)
  for (const { record, raw, index, origin } of validRows(file, rowSchema, log)) {
    if (isObject(raw)) reportUnknownFields(raw, origin)
    const id = record.question_id ?? `nback/${index}`
    const warn = warnerOf(id, origin, log)
    const { attribute, n_value: n, clip_count: k = record.k_value } = record
    const answer = ['Yes', 'No'].find((word) => word.toLowerCase() === record.answer?.trim().toLowerCase())
    if (!answer)
      warn(
        'Its "answer" is neither Yes nor No, so it cannot be scored.',
        record.answer ? 'gold-not-an-option' : 'no-gold',
      )
    if (!ATTRIBUTES.some((known) => known === attribute))
      warn('Its "attribute" is neither action nor scene, so the columns by attribute leave it out.')
    if (!n || !k) warn('It lacks "n_value" or "clip_count", so the columns by N or K leave it out.')

    const history = videoHistory(releasePath(record.video))
    yield { history }
    yield {
      question: {
        id,
        historyId: history.id,
        text: record.question,
        gold: answer ? { answer } : null,
        evidence: null,
        facets: {
          type: 'nback',
          ...(attribute && { attribute }),
          ...(n && { n }),
          ...(k && { k }),
          layout: 'june',
        },
        fileRow: index,
      },
      raw,
      origin,
    }
  }
}
