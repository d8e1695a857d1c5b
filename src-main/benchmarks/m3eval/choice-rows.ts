import { z } from 'zod'
import { isObject, unique } from '#shared/collections'
import type { Option, Question } from '#shared/nouns/question'
import type { Origin, ReadLog } from '../benchmark'
import { letterAt } from '../kit/options'
import {
  byLetter,
  filledText,
  looseText,
  optionalText,
  optionalWord,
  unknownFieldReporter,
} from '../kit/records'
import { warnerOf } from '../kit/warnings'
import { conditionFields, conditionOf, promptFieldsOf, skillOf } from './conditions'
import type { Corrections } from './corrections'
import { type ChoiceTask, hasRoles, type Layout } from './labels'
import { validRows } from './rows'
import { releasePath } from './video-paths'

function toOption(written: string, position: number): Option {
  const byPosition = letterAt(position)
  // Without a space after it, a letter is a label only in its own place: "U.S. flag" has none.
  const label = /^\s*([A-Z])[.)]\s/.exec(written) ?? RegExp(`^\\s*\\(?(${byPosition})[.)]`).exec(written)
  return { letter: label?.[1] ?? byPosition, text: written.slice(label?.[0].length).trim() }
}

const optionalLetter = optionalText.transform((letter) => letter?.trim().toUpperCase())

const rowSchema = conditionFields.extend({
  question_signature: optionalText,
  question: filledText,
  options: z
    .array(looseText)
    .min(2)
    .max(26)
    .transform((options) => options.map(toOption))
    .refine((options) => unique(options.map(({ letter }) => letter)).length === options.length, {
      message: 'two have the same letter',
    }),
  answer: optionalLetter,
  video: z.string().trim().min(1),
  video_base: optionalText,
  option_role_by_letter: byLetter(optionalWord),
  intrusion_option_letter: optionalLetter,
})

const INTERFERENCE_ROLES = ['correct', 'intrusion', 'irrelevant_distractor', 'lure']

/** The release is known to have these too, and nothing reads them. */
const UNREAD_FIELDS = [
  'id',
  'task_type',
  'source_dimension',
  'question_type_id',
  'question_type',
  'target_video',
  'target_memory_ability',
  'storyline_2x2_design',
]

export interface ChoiceEntry {
  question: Question
  raw: unknown
  origin: Origin
}

/** A question's history is its video, and has the video's path as its id. */
export function* choiceEntries(
  { path, task, layout }: { path: string; task: ChoiceTask; layout: Layout },
  corrections: Corrections,
  log: ReadLog,
): Generator<ChoiceEntry> {
  const reportUnknownFields = unknownFieldReporter([...Object.keys(rowSchema.shape), ...UNREAD_FIELDS], log)
  for (const { record: released, raw, index, origin } of validRows(path, rowSchema, log)) {
    if (isObject(raw)) reportUnknownFields(raw, origin)
    const record = { ...released, ...corrections.get(`${task}:${released.question_signature}`) }
    const id = `${task}/${record.question_signature ?? index}`
    const warn = warnerOf(id, origin, log)
    const options = record.options.map((option) => {
      // That field names one intrusion of two, which explains a miss but would halve the intrusion rate.
      const isLure = option.letter === record.intrusion_option_letter
      const role = record.option_role_by_letter[option.letter] ?? (isLure ? 'lure' : undefined)
      return role ? { ...option, role } : option
    })
    const answer = options.find(({ letter }) => letter === record.answer)?.letter
    const [condition, skill] = [conditionOf(task, record), skillOf(task, record)]

    if (!answer)
      warn(
        'Its "answer" is not the letter of one of its options, so it cannot be scored.',
        record.answer ? 'gold-not-an-option' : 'no-gold',
      )
    if (task === 'memory_interference' && !hasRoles(options))
      warn('It has no "option_role_by_letter", so none of its options counts as an intrusion.')
    const oddRole = options.find(({ role }) => role && !INTERFERENCE_ROLES.includes(role))?.role
    if (task === 'memory_interference' && oddRole)
      warn(`The role "${oddRole}" is not known, so its option does not count as an intrusion.`)
    const hasColumn =
      task === 'memory_interference'
        ? condition
        : skill && (condition || skill === 'spatial_source_grounding')
    if (!hasColumn)
      warn("Its condition or its kind is not given, so no column of the paper's tables counts it.")

    yield {
      question: {
        id,
        historyId: releasePath(record.video, record.video_base),
        text: record.question,
        options,
        gold: answer ? { answer } : null,
        evidence: null,
        facets: { type: task, ...(condition && { condition }), ...(skill && { skill }), layout },
        promptFields: promptFieldsOf(task, record),
        fileRow: index,
      },
      raw,
      origin,
    }
  }
}
