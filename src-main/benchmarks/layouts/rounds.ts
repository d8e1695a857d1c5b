// In this layout, a file holds one person's sessions and the questions on them.

import { z } from 'zod'
import { isObject } from '#shared/collections'
import { UserError } from '#shared/errors'
import type { Part, Session, Turn } from '#shared/nouns/history'
import type { ReadLog } from '../benchmark'
import { textParts } from '../kit/parts'
import { looseList, optionalText, unknownFieldReporter, validate, validRecords } from '../kit/records'

export const SESSIONS_KEY = 'multi_session_dialogues'
export const QUESTIONS_KEY = 'human-annotated QAs'

const fileSchema = z.object({
  character_profile: z.object({ name: optionalText }).optional().catch(undefined),
  [SESSIONS_KEY]: z.array(z.unknown(), 'must be a list of sessions'),
  [QUESTIONS_KEY]: z.array(z.unknown(), 'must be a list of questions'),
})

export const sessionFields = z.object({
  session_id: optionalText,
  date: optionalText,
  dialogues: z.array(z.unknown(), 'must be a list of rounds'),
})

/** The lists run in parallel, with an entry for each picture. */
export const roundFields = z.object({
  round: optionalText,
  user: optionalText,
  assistant: optionalText,
  input_image: looseList(optionalText),
  image_id: looseList(optionalText),
  image_caption: looseList(optionalText),
})

type Schema<Output> = z.ZodType<Output> & { shape: object }

/** What a benchmark adds to the layout. */
export interface Dialect<SessionRecord, RoundRecord, QuestionRecord> {
  session: Schema<SessionRecord>
  round: Schema<RoundRecord>
  question: Schema<QuestionRecord>
}

export interface RoundsFile<SessionRecord, RoundRecord, QuestionRecord> {
  file: string
  personName: string | undefined
  sessions: { record: SessionRecord; rounds: RoundRecord[] }[]
  /** `index` counts the skipped ones too, so that ids made from it never shift. */
  questions: { record: QuestionRecord; raw: unknown; index: number }[]
}

/** Validates each file down to its rounds. Whatever is bad, up to a whole file, is reported and left out. */
export function* readRoundsFiles<SessionRecord extends { dialogues: unknown[] }, RoundRecord, QuestionRecord>(
  files: string[],
  dialect: Dialect<SessionRecord, RoundRecord, QuestionRecord>,
  log: ReadLog,
): Generator<RoundsFile<SessionRecord, RoundRecord, QuestionRecord>> {
  const readSession = recordReader(dialect.session, 'which is not read', log)
  const readRound = recordReader(dialect.round, 'which is not read', log)
  const readQuestion = recordReader(dialect.question, undefined, log)
  for (const file of files) {
    const content = readOnlyRecord(file, log)
    if (!content) continue
    const sessions = content[SESSIONS_KEY].flatMap((raw, index) => {
      const record = readSession(withCurrentKeys(raw), file, `The session at index ${index}`)
      if (!record) return []
      const rounds = record.dialogues.flatMap(
        (round, at) =>
          readRound(round, file, `The round at index ${at} of the session at index ${index}`) ?? [],
      )
      return { record, rounds }
    })
    const questions = content[QUESTIONS_KEY].flatMap((raw, index) => {
      const record = readQuestion(raw, file, `The question at index ${index}`)
      return record ? { record, raw, index } : []
    })
    yield { file, personName: content.character_profile?.name, sessions, questions }
  }
}

function recordReader<Output>(schema: Schema<Output>, unknownFieldFate: string | undefined, log: ReadLog) {
  const reportUnknownFields = unknownFieldReporter(Object.keys(schema.shape), log, unknownFieldFate)
  return (raw: unknown, file: string, subject: string): Output | undefined => {
    if (isObject(raw)) reportUnknownFields(raw, { file })
    return validate(schema, raw, { file, subject }, log)
  }
}

function readOnlyRecord(file: string, log: ReadLog): z.output<typeof fileSchema> | undefined {
  let hasProblem = false
  const skip = (message: string) => void log.problem({ file, severity: 'skipped', message })
  const problem: ReadLog['problem'] = (found) => {
    hasProblem = true
    log.problem(found)
  }
  try {
    const records = [...validRecords(file, fileSchema, { problem, progress: log.progress })]
    if (records.length > 1) return skip('The file holds several histories. Give each a file of its own.')
    if (records.length === 0 && !hasProblem) return skip('The file holds no history. Download it again.')
    return records[0]?.record
  } catch (error) {
    if (error instanceof UserError) return skip(error.message.replace(file, 'The file'))
    throw error
  }
}

/** Older files call a session's rounds `dialog_list`. */
function withCurrentKeys(session: unknown): unknown {
  if (!isObject(session)) return session
  const { dialog_list, ...rest } = session
  return dialog_list === undefined ? session : { dialogues: dialog_list, ...rest }
}

export const sessionOf = (record: z.output<typeof sessionFields>, turns: Turn[]): Session => ({
  id: record.session_id,
  date: record.date,
  turns,
})

/** A user turn and an assistant turn that share the round's id. A side that said nothing has no turn. */
export function roundTurns(round: z.output<typeof roundFields>, userParts: Part[], speaker?: string): Turn[] {
  const turns: Turn[] = [
    { role: 'user', speaker, id: round.round, parts: userParts },
    { role: 'assistant', id: round.round, parts: textParts(round.assistant) },
  ]
  return turns.filter(({ parts }) => parts.length > 0)
}
