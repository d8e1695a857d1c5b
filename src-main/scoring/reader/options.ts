import { unique } from '#shared/collections'
import type { Option } from '#shared/nouns/question'
import { withoutDenials } from './denials'
import { bareLetter, lettersIn } from './letters'
import { polarityOf, yesesAndNoesIn } from './polarity'
import { addsNothingTo, isRefusalOption } from './refusal'
import { type Statement, valuesIn } from './statement'
import { isSameText, plainText, unwrapped } from './text'

const LABELLED_LINE = /^\(?([A-Z])[.):、]? ?(.*)/
const BETWEEN_OPTIONS = /\n|(?:,? (?:or|and)|[,;/]|或者?|和) ?(?=\(?[A-Z][.):、])/

/** Signed numbers, backward arrows, bounds, and words. Between two items, `>` is an arrow. */
const TOKEN = /(?:(?<!\w)-)?\d+(?:\.\d+)?|<-|←|(?<!\S ?)[<>≤≥]|\p{Script=Han}|(?:(?!\p{Script=Han})\p{L})+/gu

/** Tokens between single spaces, so that `1 -> 2` equals `1→2` while `-5` differs from `5`, and `B12` from `B14`. */
const spelling = (text: string): string => ` ${(text.toLowerCase().match(TOKEN) ?? []).join(' ')} `

const SIGN = /[$€£¥%]|(?<=\p{L})(?:#|\+\+)/gu

/** "50" may stand for "$50", or the other way round, but "50%" may not. */
function signsAgree(text: string, option: Option): boolean {
  const [given, offered] = [text, option.text].map((each) =>
    unique(each.match(SIGN) ?? [])
      .sort()
      .join(),
  )
  return !given || !offered || given === offered
}

function spelledAs(text: string, options: Option[]): string[] {
  const exact = options.filter((option) => isSameText(option.text, text))
  const spelled = spelling(text)
  const loose = options.filter(
    (option) => spelled.trim() && spelling(option.text) === spelled && signsAgree(text, option),
  )
  return (exact.length ? exact : loose).map(({ letter }) => letter)
}

/** "She ate rice" names the option "Rice". "She ate rice cakes" does not, as it adds a word of its own. */
function restatedIn(text: string, options: Option[], question: string): string[] {
  const spelled = spelling(text)
  return options
    .filter((option) => spelling(option.text).trim() && spelled.includes(spelling(option.text)))
    .filter((option) => signsAgree(text, option))
    .filter((option) => !isRefusalOption(option.text) && addsNothingTo(`${question} ${option.text}`, text))
    .map(({ letter }) => letter)
}

/** "B. Toast" names B. It names C as well, should toast be option C. */
function labelledIn(text: string, options: Option[]): string[] {
  const [, letter, rest = ''] = LABELLED_LINE.exec(text) ?? []
  const named = spelledAs(rest, options)
  if (!letter || !named.length) return []
  if (named.includes(letter)) return [letter]
  return /^\(?[A-Z][.):、]/.test(text) ? [letter, ...named] : []
}

/** A text of nothing but labelled options names them all: "B. Toast or C. Noodles" does not settle on its first. */
function listedIn(text: string, options: Option[]): string[] {
  const whole = text.includes('\n') ? [] : labelledIn(text, options)
  if (whole.length) return whole
  const named = text.split(BETWEEN_OPTIONS).map((item) => labelledIn(item, options))
  return named.every((letters) => letters.length) ? named.flat() : []
}

/** A line that quotes an option comes to its letter, so that "B) Not mentioned" is not taken for a denial of B. */
const withoutQuotedOptions = (text: string, options: Option[]): string =>
  text
    .split('\n')
    .map((line) => labelledIn(line, options).join(', ') || line)
    .join('\n')

/** When the options are yes and no, "No, they differ" names one and "no information" does not. */
function yesOrNoIn(text: string, options: Option[]): string[] {
  return options.flatMap((option) => {
    const polarity = polarityOf(unwrapped(option.text))
    return polarity && yesesAndNoesIn(text, polarity).includes(polarity.isYes) ? option.letter : []
  })
}

/** The letters of the options that a reply puts forward, by letter or by text. Only a single one is an answer. */
export function optionsNamed(statement: Statement, offered: Option[], question: string): string[] {
  const options = offered
    .map((option) => ({ ...option, text: plainText(option.text) }))
    .filter(({ text }) => text)
  const last = ['J', ...offered.map(({ letter }) => letter)].sort().at(-1)
  const isYesOrNo = options.every((option) => polarityOf(unwrapped(option.text)))

  const outright = (text: string): string[] => {
    const letter = bareLetter(text)
    if (letter && offered.some((option) => option.letter === letter)) return [letter]
    const spelled = spelledAs(text, options)
    return spelled.length ? spelled : listedIn(text, options)
  }
  const inProse = (text: string): string[] => {
    const affirmed = withoutDenials(withoutQuotedOptions(text, options), question)
    const letters = lettersIn(affirmed, last)
    if (letters.length) return letters
    return isYesOrNo ? yesOrNoIn(text, options) : restatedIn(affirmed, options, question)
  }

  const whole = outright(statement.text)
  if (whole.length) return unique(whole)
  return valuesIn(statement, (span) => {
    const named = outright(span)
    return named.length ? named : inProse(span)
  })
}
