import { ellipsis } from '#shared/format'
import type { ExtractedAnswer } from '#shared/nouns/prediction'
import type { Gold, Option, Question } from '#shared/nouns/question'
import type { Verdict } from '#shared/nouns/verdict'
import { optionsNamed } from './reader/options'
import { isRefusalOption, refuses } from './reader/refusal'
import { type Statement, statementOf } from './reader/statement'
import { plainText } from './reader/text'
import { type Match, typedMatch } from './typed-match/typed-match'

export interface Reading {
  answer: ExtractedAnswer | null
  verdict: Verdict
}

/** The whole reply is kept beside it, so an extracted answer need only be long enough to recognise. */
const ANSWER_LENGTH = 300

const EMPTY: Match = { outcome: 'unparsed', rationale: 'The reply is empty, or holds only thinking.' }

/** The careful reader: what a reply answers and whether that is the gold, by one rule for all benchmarks. */
export function readReply({ text, options = [], gold }: Question, reply: string): Reading {
  const question = plainText(text)
  const statement = statementOf(reply, question)
  const scorer = options.length ? 'reader' : 'typed-match'

  if (!gold || gold.isRubric) {
    const answer = options.length
      ? chooseOption(options, question, statement).answer
      : ownWords(question, statement)
    if (!gold)
      return {
        answer,
        verdict: { outcome: 'no-key', score: null, scorer, rationale: 'The benchmark withholds the answer.' },
      }
    const rationale =
      'The gold describes a good reply instead of being one, so it needs a judge. No text can match it.'
    return { answer, verdict: { outcome: answer ? 'wrong' : 'unparsed', score: 0, scorer, rationale } }
  }

  const { answer, outcome, rationale } = options.length
    ? matchOption(gold, chooseOption(options, question, statement))
    : matchText(gold, question, statement)
  return { answer, verdict: { outcome, score: outcome === 'correct' ? 1 : 0, scorer, rationale } }
}

type Finding = Pick<Reading, 'answer'> & Pick<Verdict, 'outcome' | 'rationale'>
type Choice = { answer: ExtractedAnswer } | { answer: null; why: string }

function chooseOption(options: Option[], question: string, statement: Statement): Choice {
  const letters = optionsNamed(statement, options, question)
  if (!letters.length) return { answer: null, why: 'The reply names no option clearly.' }
  if (letters.length > 1)
    return { answer: null, why: `The reply names ${letters.join(', ')} and settles on none.` }
  const option = options.find(({ letter }) => letter === letters[0])
  if (!option) return { answer: null, why: `The reply names ${letters[0]}, which is not an option.` }
  return {
    answer: {
      value: option.letter,
      ...(option.text && { optionText: option.text }),
      ...(isRefusalOption(option.text) && { isRefusal: true }),
    },
  }
}

function matchOption(gold: Gold, choice: Choice): Finding {
  if (!choice.answer) return { answer: null, outcome: 'unparsed', rationale: choice.why }
  const { answer } = choice
  return [gold.answer, ...(gold.alternatives ?? [])].includes(answer.value)
    ? { answer, outcome: 'correct', rationale: `The reply chooses ${answer.value}, which is the gold.` }
    : {
        answer,
        outcome: 'wrong',
        rationale: `The reply chooses ${answer.value}, but the gold is ${gold.answer}.`,
      }
}

function matchText(gold: Gold, question: string, statement: Statement): Finding {
  const { value, isRefusal, outcome, rationale } = statement.text
    ? typedMatch(gold, question, statement)
    : EMPTY
  return { answer: textAnswer(value, isRefusal), outcome, rationale }
}

const ownWords = (question: string, statement: Statement) =>
  textAnswer(statement.upshot, refuses(statement, question))

const textAnswer = (value?: string, isRefusal?: boolean): ExtractedAnswer | null =>
  value ? { value: ellipsis(value, ANSWER_LENGTH), ...(isRefusal && { isRefusal }) } : null
