// The format that docs/your-own-benchmark.md describes.

import { z } from 'zod'
import { MEDIA_KINDS, type MediaPart } from '#shared/nouns/history'
import { BUILT_IN_FACETS } from '#shared/query/built-in-facets'
import { mediaPart } from '../kit/parts'
import { filledText, looseFlag, looseList, looseText, nonBlankText, optionalText } from '../kit/records'

/** Python and data frames write null for what is absent. */
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined)

const id = filledText
// Spreadsheets export numbers as text. Only bare digits are taken, since "1.500" could mean two things.
const milliseconds = z.preprocess(
  (value) => (typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value),
  z.number('must be a number of milliseconds').nonnegative(),
)

const runsForwards = ({ startMs, endMs }: { startMs?: number; endMs?: number }) =>
  endMs === undefined || (startMs !== undefined && startMs <= endMs)
const BACKWARDS = 'endMs needs a startMs that is no later'

const mediaFields = {
  id: optional(id),
  image: optionalText,
  audio: optionalText,
  video: optionalText,
  caption: optionalText,
  label: optionalText,
}

function mediaOf({ caption, label, ...paths }: z.output<z.ZodObject<typeof mediaFields>>): MediaPart[] {
  return MEDIA_KINDS.flatMap((kind) => (paths[kind] ? mediaPart(kind, paths[kind], { caption, label }) : []))
}

const part = z
  .preprocess(
    (value) => (typeof value === 'object' ? value : { text: value }),
    z.strictObject({ text: optional(looseText), ...mediaFields }),
  )
  .transform(({ text, ...fields }, context) => {
    const [only, ...others] = [
      ...(text === undefined ? [] : [{ kind: 'text' as const, text }]),
      ...mediaOf(fields),
    ]
    if (only && others.length === 0) return { id: fields.id, part: only }
    context.addIssue('must have exactly one of text, image, audio and video')
    return z.NEVER
  })

const turn = z
  .strictObject({
    id: optional(id),
    role: optional(
      z
        .string()
        .toLowerCase()
        .pipe(z.enum(['user', 'assistant'])),
    ).transform((role) => role ?? 'user'),
    speaker: optionalText,
    startMs: optional(milliseconds),
    endMs: optional(milliseconds),
    content: looseList(part),
  })
  .refine(runsForwards, BACKWARDS)

const session = z.strictObject({
  id: optional(id),
  date: optionalText,
  notes: optional(z.record(z.string(), looseText)),
  turns: z.array(turn),
})

const historyLine = z.object({
  kind: z.literal('history'),
  id,
  title: optionalText,
  sessions: z.array(session),
})

const option = z
  .preprocess(
    (value) => (typeof value === 'object' ? value : { text: value }),
    z.strictObject({ text: optionalText, image: optionalText, caption: optionalText, role: optionalText }),
  )
  .refine(({ text, image }) => text ?? image, 'must have text or an image')

const span = z.strictObject({ startMs: milliseconds, endMs: milliseconds }).refine(runsForwards, BACKWARDS)

const parent = z.preprocess(
  (value) => (typeof value === 'object' ? value : { id: value }),
  z.strictObject({ id, kind: z.enum(['answer', 'episodic']).default('answer') }),
)

const facetName = z
  .string()
  .regex(/^[a-z][a-z0-9_-]*$/)
  .refine((name) => !BUILT_IN_FACETS.includes(name))

/** What a question's line says of its answer, or the line of an answers file. */
export const keyLine = z.object({
  id,
  answer: optionalText,
  alternatives: looseList(nonBlankText),
  lure: optionalText,
  rubric: optionalText,
  unanswerable: looseFlag,
})

const questionLine = keyLine.extend({
  kind: z.literal('question'),
  history: id,
  text: nonBlankText,
  type: optional(id),
  facets: optional(
    z.record(facetName, optional(z.union([looseText, z.array(looseText)])), {
      error: `must map lower-case names other than ${BUILT_IN_FACETS.join(', ')} to text or lists of text`,
    }),
  ),
  date: optionalText,
  media: looseList(part).refine(
    (parts) => parts.every(({ part }) => part.kind === 'image' || part.kind === 'audio'),
    'must hold only images and audio',
  ),
  options: optional(z.array(option).min(2).max(26)),
  evidence: optional(z.array(z.union([id, span], 'must be an id, or a span with startMs and endMs'))),
  cutoffMs: optional(milliseconds),
  dialogue: optional(id),
  parents: looseList(parent),
})

const subsetLine = z.object({ kind: z.literal('subset'), name: id, questions: z.array(id) })

export const line = z.discriminatedUnion('kind', [historyLine, questionLine, subsetLine], {
  error: 'must be "history", "question" or "subset"',
})

export type HistoryLine = z.output<typeof historyLine>
export type QuestionLine = z.output<typeof questionLine>
export type SubsetLine = z.output<typeof subsetLine>
export type KeyLine = z.output<typeof keyLine>
