import { words } from '#main/basics/words'
import { rejects } from './denials'
import { withCapitalLabels } from './letters'
import { markedAnswer } from './marked-answer'
import { anyOf, sentences } from './text'

/** The part of a reply that gives its answer. */
export interface Statement {
  /** What the reply marks as its answer, or else all of it but the thinking. Empty when there is nothing. */
  text: string
  /** What `text` comes to: its conclusion when it reasons its way to one, or else the whole. */
  upshot: string
  /** Where to look for a single value, most telling first. The first span that holds any decides. */
  spans: string[]
}

const CONCLUDES = anyOf([
  /^(?:so|therefore|thus|hence|in (?:conclusion|total|all)|altogether|(?:the )?total|(?:that|this) (?:makes|gives|leaves))\b/,
  /^I(?: will| would|'ll|'d)? (?:choose|pick|go with)\b/,
  /^(?:所以|因此|综上|故|总共|一共)/,
])
const CORRECTS =
  /^(?:actually|wait|no, wait|sorry|correction|on (?:second thought|reflection))\b|^(?:等等|更正)/i
const WAVERS =
  /^(?:or|maybe|perhaps|possibly|alternatively|(?:but |it )+(?:could|might|may))\b|^(?:或|也许|也可能)/i
const LIST_ITEM = /^(?:- |\(?(?:[A-J]|\d{1,2})[.):、] ?\D)/
const OPENS_LIST = /^\(?(?:A[.):、].*\bB|1[.)] .*\s\(?2)[.):、]/s
const SETS_TO_WORK = /^(?:let|first|to (?:find|answer|work)|step)\b/i
const ELABORATION =
  /: |:$| \((?!or\b|\w\))| - |—| because |,? since |,? which (?:is|are|includes?|means) |,因为/

/** A value with no sentence around it, such as `Option B` or `4 July 2023`. */
const isBare = (text: string): boolean =>
  text.length <= 24 &&
  !text.includes(': ') &&
  words(text).filter((word) => !/^\d/.test(word)).length <= 3 &&
  !/^(?:I|you|he|she|we|they) /i.test(text)

function bareLastLine(text: string): string | undefined {
  const lines = text.split('\n')
  const last = lines.pop() ?? ''
  const endsList = LIST_ITEM.test(last) && lines.some((line) => LIST_ITEM.test(line))
  return lines.length && isBare(last) && !endsList ? last : undefined
}

/** The claim that an opening sentence goes on to explain, as in "You own 5 bikes: 3 red and 2 blue". */
function claimIn(opening: string, text: string): string | undefined {
  if (SETS_TO_WORK.test(opening)) return undefined
  const end = opening.search(ELABORATION)
  if (end > 0) return opening.slice(0, end)
  return LIST_ITEM.test(text.slice(opening.length + 1)) && text[opening.length] === '\n' ? opening : undefined
}

const TOTAL = /\b(?:a total of|totall?ing) .*/i
const UPDATE = /(?:\bbut now\b|但是?现在).*/i
const ASKS_ABOUT_PAST =
  /\b(?:original|initial|first|before|previous|earlier|used to|start)|以前|之前|最初|原来/i

/** "It was red, but now it is blue" comes to blue, unless the question is about how things were. */
const updateIn = (sentence: string, question: string): string | undefined =>
  ASKS_ABOUT_PAST.test(question) ? undefined : UPDATE.exec(sentence)?.[0]

const together = (...spans: (string | undefined)[]): string => spans.filter(Boolean).join('\n')

/** "Wait, that is wrong" leaves it to the next sentence to say what is right. */
function correctionIn(sentences: string[]): string | undefined {
  const at = sentences.findLastIndex((sentence) => CORRECTS.test(sentence))
  const correction = sentences[at]
  return correction && rejects(correction) ? together(correction, sentences[at + 1]) : correction
}

export function statementOf(reply: string, question: string): Statement {
  const { text: written, isMarked } = markedAnswer(reply)
  const text = withCapitalLabels(written)
  const [first = '', ...later] = sentences(text)
  const last = later.at(-1) ?? first
  if (later.some((sentence) => WAVERS.test(sentence)) && !CONCLUDES.test(last)) {
    return { text, upshot: text, spans: [text] }
  }

  const opening = OPENS_LIST.test(text) ? '' : first
  const claim = claimIn(opening, text)
  const correction = correctionIn(later)
  const conclusion =
    later.slice(-2).findLast((sentence) => CONCLUDES.test(sentence)) ??
    (isMarked ? undefined : updateIn(last, question))
  const closing = conclusion ?? TOTAL.exec(last)?.[0] ?? bareLastLine(text)

  // An answer given up front is read together with any that follows it, so that a clash between them shows.
  const upFront = isMarked || isBare(opening) ? opening : undefined
  const leads = isMarked
    ? [together(claim, claim && correction), together(opening, correction), closing]
    : [together(upFront, closing ?? correction), claim]
  return {
    text,
    upshot: conclusion ? together(upFront, conclusion) : text,
    spans: [...leads, text].filter((span): span is string => Boolean(span)),
  }
}

/** The values in the first span that holds any, each once. More than one means that the reply did not choose. */
export function valuesIn<Value>({ spans }: Statement, read: (span: string) => Value[]): Value[] {
  for (const span of spans) {
    const values = new Map(read(span).map((value) => [JSON.stringify(value), value]))
    if (values.size) return [...values.values()]
  }
  return []
}
