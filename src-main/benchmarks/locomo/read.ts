import { z } from 'zod'
import { seededRandom } from '#main/basics/random'
import { isObject } from '#shared/collections'
import type { Source } from '#shared/nouns/dataset'
import type { Question } from '#shared/nouns/question'
import type { Candidate } from '../../files/survey'
import type { Entry, Found, ReadLog } from '../benchmark'
import { resolveClues, turnClues } from '../kit/clues'
import { datasetPerFile } from '../kit/downloads'
import {
  filledText,
  looseList,
  looseText,
  optionalText,
  unknownFieldReporter,
  validate,
  validRecords,
} from '../kit/records'
import { type Warn, warnerOf } from '../kit/warnings'
import { readSessions } from './history'
import { TYPE_BY_CATEGORY } from './labels'
import { saysNotMentioned, withoutExplanation } from './scoring'

const REFUSAL = 'Not mentioned in the conversation'

const sampleSchema = z.object({
  sample_id: looseText,
  conversation: z.record(z.string().toLowerCase(), z.unknown()),
  qa: z.array(z.unknown(), 'must be a list of questions'),
})

const questionSchema = z.object({
  question: filledText,
  category: optionalText,
  answer: optionalText,
  adversarial_answer: optionalText,
  evidence: looseList(looseText),
})
type QuestionRecord = z.output<typeof questionSchema>

/** The authors' result files also have `qa`, but no conversation. */
export const detect = (candidates: Candidate[]): Found[] =>
  datasetPerFile(
    candidates.filter(({ firstRecord }) => 'qa' in firstRecord && isObject(firstRecord.conversation)),
  )

export function* read(source: Source, log: ReadLog): Generator<Entry> {
  const reportUnknownFields = unknownFieldReporter(Object.keys(questionSchema.shape), log)
  for (const file of source.files) {
    for (const { record: sample, origin } of validRecords(file, sampleSchema, log)) {
      const { sample_id: sampleId, conversation } = sample
      const speakers = looseList(looseText).safeParse([conversation.speaker_a, conversation.speaker_b]).data
      const sessions = readSessions(sampleId, conversation, origin, log)
      const history = { id: sampleId, title: speakers?.join(' and '), sessions }
      yield { history }

      const turnIndex = turnClues(history)
      for (const [index, raw] of sample.qa.entries()) {
        const id = `${sampleId}/${index}`
        const record = validate(questionSchema, raw, { ...origin, subject: `Question ${id}` }, log)
        if (!record || !isObject(raw)) continue
        reportUnknownFields(raw, origin)
        const warn = warnerOf(id, origin, log)
        const type = TYPE_BY_CATEGORY.get(record.category) ?? 'unknown'
        if (type === 'unknown') warn('Its "category" is not a number from 1 to 5.')
        yield {
          question: {
            id,
            historyId: sampleId,
            text: record.question,
            ...(type === 'adversarial'
              ? trapOrRefusal(id, record, warn)
              : { gold: goldOf(type, record, warn) }),
            evidence: resolveClues(turnIds(record.evidence, warn), turnIndex, warn),
            facets: { type, conversation: sampleId },
            promptFields: type === 'temporal' ? { asksFor: 'date' } : {},
          },
          raw,
          origin,
        }
      }
    }
  }
}

/** A few strings hold several ids, a padded number (`D30:05`) or a stray colon (`D:11:26`). */
function turnIds(evidence: string[], warn: Warn): string[] {
  const strings = evidence.map((written) => written.trim()).filter(Boolean)
  if (!strings.length) warn('Its "evidence" is empty, so it is treated as unknown.', 'evidence-empty')
  return strings.flatMap((written) => {
    const ids = written.split(/[\s;,]+/).map((id) => id.replace(/^D:?0*(\d+):0*(\d+)$/, 'D$1:$2'))
    if (ids[0] !== written)
      warn(`The evidence "${written}" was read as ${ids.join(', ')}.`, 'evidence-repaired')
    return ids
  })
}

function goldOf(type: string, { answer }: QuestionRecord, warn: Warn): Question['gold'] {
  if (!answer) {
    warn('It has no "answer", so it cannot be scored.', 'no-gold')
    return null
  }
  const short = type === 'open-domain' ? withoutExplanation(answer) : answer
  return short === answer ? { answer } : { answer, alternatives: [short] }
}

/** The authors put these as a choice in random order. Here the id sets the order, so that runs compare. */
function trapOrRefusal(id: string, record: QuestionRecord, warn: Warn): Pick<Question, 'options' | 'gold'> {
  const trap = record.adversarial_answer ?? record.answer
  if (record.adversarial_answer && record.answer) {
    warn(
      `Its "answer" is "${record.answer}", but the official rule credits only a refusal, which is the gold here.`,
    )
  }
  if (!trap || saysNotMentioned(trap)) {
    warn('It has no trap to set against the refusal, so it is asked without options.')
    return { gold: { answer: REFUSAL, isRefusal: true } }
  }
  const [answer, lure] = seededRandom(id)() < 0.5 ? (['A', 'B'] as const) : (['B', 'A'] as const)
  const options = [
    { letter: answer, text: REFUSAL },
    { letter: lure, text: trap, role: 'lure' },
  ]
  return { options: answer === 'A' ? options : options.reverse(), gold: { answer, isRefusal: true, lure } }
}
