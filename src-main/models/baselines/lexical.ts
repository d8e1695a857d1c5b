import { replaceDates } from '../../scoring/reader/dates'
import { findQuantities, formatQuantity } from '../../scoring/reader/quantities'
import { isRefusalOption } from '../../scoring/reader/refusal'
import { best, overlapWith, type Terms, termsOf } from './overlap'
import { NO_ANSWER, type Passage, passagesOf, statementsOf, type Task, textOf } from './passages'
import { answerAtRandom } from './random'

/** Below this share of the question's words, a passage is taken to be about something else. */
const ENOUGH_OVERLAP = 0.2

const ASKS_WHEN = /^when\b|\b(?:what|which) (?:date|day)\b|什么时候|哪一?天|何时/i
const ASKS_FOR_PICTURE =
  /\b(?:which|what|all|search for|find)(?: \w+){0,2} (?:image|picture|photo)s?\b|哪一?[张些幅]/i
const ASKS_HOW_MANY = /\bhow (?:many|much)\b|多少|几[个只次张本]/i

interface Candidate {
  passage: Passage
  terms: Terms
}

interface Search {
  passages: Candidate[]
  asked: Terms
  relevance(terms: Terms): number
}

function searchFor({ question, context, notes }: Task): Search {
  const passages = passagesOf({ context, notes }).map((passage): Candidate => {
    const [said, speaker] = [termsOf(passage.text), termsOf(passage.speaker ?? '')]
    return { passage, terms: { has: (term) => said.has(term) || speaker.has(term) } }
  })
  // What follows the last question mark is about the form of the answer.
  const stem = question.text.replace(/(?<=[?？])[^?？]+$/, '')
  const asked = termsOf(`${stem} ${textOf(question.media)}`)
  return {
    passages,
    asked,
    relevance: overlapWith(
      asked,
      passages.map(({ terms }) => terms),
    ),
  }
}

type Options = Task['question']['options']

/** The options whose own words best share a passage with the question's: several where words cannot tell them apart. */
function bestOptions(options: Options, { passages, asked, relevance }: Search): Options {
  const documents = passages.map(({ terms }) => terms)
  const claims = options
    .filter(({ text }) => !isRefusalOption(text))
    .map((option) => {
      const own = [...termsOf(`${option.text} ${textOf(option.blocks)}`)].filter((term) => !asked.has(term))
      // Sorted, so that the same words in another order add up to exactly the same.
      return { option, support: overlapWith(own.sort(), documents) }
    })
  const pairs = documents.flatMap((terms) => claims.map((claim) => ({ claim, terms })))
  // The floor lets an option be found in a passage that shares no word with the question.
  const found = best(pairs, ({ claim, terms }) => claim.support(terms) * (ENOUGH_OVERLAP + relevance(terms)))
  if (!found) return []
  const { claim, terms } = found.item
  return claims.filter(({ support }) => support(terms) === claim.support(terms)).map(({ option }) => option)
}

function shortAnswer(question: string, { passages, relevance }: Search): string {
  const pictures = ASKS_FOR_PICTURE.test(question) ? passages.filter(({ passage }) => passage.label) : []
  const found = best(pictures.length ? pictures : passages, ({ terms }) => relevance(terms))
  if (!found || found.score < ENOUGH_OVERLAP) return NO_ANSWER

  const { label, date } = found.item.passage
  if (pictures.length && label) return label
  if (ASKS_WHEN.test(question) && date) return date
  const statements = statementsOf(found.item.passage)
  const sentence = best(statements, (each) => relevance(termsOf(each)))?.item ?? statements[0] ?? NO_ANSWER
  const [count] = ASKS_HOW_MANY.test(question)
    ? [sentence, ...statements].flatMap((each) => findQuantities(replaceDates(each, () => '…')))
    : []
  return count ? formatQuantity(count.quantity) : sentence
}

/** Answers by word overlap alone: a floor for what a model gains by understanding its context. */
export function answerByOverlap(task: Task, seed: number): string {
  const { text, options } = task.question
  const search = searchFor(task)
  if (!options.length) return shortAnswer(text, search)
  const supported = bestOptions(options, search)
  const refusal = options.find((option) => isRefusalOption(option.text))
  if (!supported.length && refusal) return refusal.letter
  // Among equals, a fixed letter would score however often the benchmark happens to use it.
  const equals = supported.length ? supported : options
  return answerAtRandom({ ...task, question: { ...task.question, options: equals } }, seed)
}
