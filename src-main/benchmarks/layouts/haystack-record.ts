import { z } from 'zod'
import { isObject } from '#shared/collections'
import { spelledAs } from '../../files/field-case'
import { filledText, looseFlag, looseList, looseText, nonBlankText, optionalText } from '../kit/records'

const firstText = looseList(optionalText).transform(([first]) => first)

const image = z
  .preprocess(
    (value) => (typeof value === 'string' ? { file: value } : value),
    z.object({
      file: firstText,
      path: firstText,
      file_path: firstText,
      img_file: firstText,
      image_url: optionalText,
      blip_caption: optionalText,
    }),
  )
  .transform((image) => ({
    // A picture known only by its address is never fetched for a model, so it counts as missing.
    path: image.file ?? image.path ?? image.file_path ?? image.img_file ?? image.image_url ?? '',
    caption: image.blip_caption,
    sourceUrl: image.image_url,
  }))

const turn = z.object({
  role: optionalText,
  content: optionalText,
  images: looseList(image),
  has_answer: looseFlag,
})
export type HaystackTurn = z.output<typeof turn>

const turns = z.array(turn, 'must be a list of turns')

const session = z.preprocess(
  (value) => (isObject(value) ? value : { session: spelledAs(turns, value) }),
  z.object({ date: optionalText, session: turns }),
)

/** One question with a history of its own. Its turns may have pictures. */
export const haystackRecord = z.object({
  question_id: filledText,
  question_type: optionalText.transform((type) => type?.trim()),
  question: nonBlankText,
  answer: optionalText,
  question_date: optionalText,
  haystack_dates: looseList(optionalText),
  haystack_session_ids: looseList(optionalText),
  haystack_sessions: z.array(session, 'must be a list of sessions'),
  answer_session_ids: looseList(looseText),
})
export type HaystackRecord = z.output<typeof haystackRecord>
