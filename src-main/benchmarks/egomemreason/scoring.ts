import { unique } from '#shared/collections'
import type { Metric } from '#shared/nouns/metric'
import type { Option } from '#shared/nouns/question'
import type { Mark, Scoring } from '../benchmark'
import { byFacet, meanMetric, scoresOf } from '../kit/metrics'
import { PAPER_TABLES } from './paper-tables'
import { PUBLISHED } from './published'
import { SPLITS } from './splits'

const MARKER = '(?:FINAL\\s*ANSWER|ANSWER|OPTION|CHOICE|SELECTED\\s*OPTION|CORRECT\\s*OPTION)\\s*[:-]?\\s*'
const LAST_LINES = 8
const TAIL_LENGTH = 1500

/** The authors' `api` extractor. With an option I it reads "The answer is B" as I, and it misses `\boxed{C}`. */
export function officialLetter(reply: string, options: Option[]): string | null {
  const letter = `\\(?\\s*([${options.map((option) => option.letter).join('')}])`
  const closed = `${letter}\\s*\\)?\\s*`
  const ending = `(?:OPTION\\s*)?${closed}\\.?\\s*$`
  const lineRules = [
    `^${closed}[.)]?$`,
    `^${closed}[.):-]\\s*.+`,
    `${MARKER}${closed}\\.?$`,
    `^(?:THEREFORE|THUS|HENCE|SO|IN\\s*CONCLUSION).{0,80}?${ending}`,
  ].map((rule) => new RegExp(rule))
  const tailRules = [MARKER + letter, `(?:CORRESPONDS\\s*TO|MATCHES|IS)\\s+${ending}`].map(
    (rule) => new RegExp(rule, 'gm'),
  )

  const text = reply.trim().toUpperCase().replace(/[`*_]/g, '')
  const lines = text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean)
    .slice(-LAST_LINES)
    .reverse()
  const tail = [...text].slice(-TAIL_LENGTH).join('')
  const found = [
    ...lines.flatMap((line) => lineRules.map((rule) => rule.exec(line))),
    ...tailRules.map((rule) => [...tail.matchAll(rule)].at(-1)),
  ]
  return found.find(Boolean)?.[1] ?? letterByText(reply, options)
}

function letterByText(reply: string, options: Option[]): string | null {
  const bare = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
  const said = bare(reply)
  const only = (test: (text: string) => boolean) => {
    const [match, ...others] = options.filter(({ text }) => bare(text) && test(bare(text)))
    return others.length ? undefined : match?.letter
  }
  return only((text) => text === said) ?? only((text) => said.includes(text)) ?? null
}

const accuracy = (name: string, group: string, marks: Mark[] = []): Metric =>
  meanMetric({ name, label: name, group, unit: 'percent' }, scoresOf(marks))

/** Overall pools the questions; it is not the mean of the splits. */
function tabulate(marks: Mark[]): Metric[] {
  const [byType, byMemory] = [new Map(byFacet(marks, 'type')), new Map(byFacet(marks, 'memory'))]
  const columns = new Map(SPLITS.map(({ type, column }) => [type, column]))
  return [
    ...unique([...columns.keys(), ...byType.keys()]).map((type) =>
      accuracy(columns.get(type) ?? type, 'Accuracy', byType.get(type)),
    ),
    accuracy('Overall', 'Accuracy', marks),
    ...unique(SPLITS.map(({ memory }) => memory)).map((memory) =>
      accuracy(memory, 'By memory type', byMemory.get(memory)),
    ),
  ]
}

export const scoring: Scoring = {
  readOfficially({ question: { options = [], gold }, reply }) {
    const answer = officialLetter(reply, options)
    return { answer, score: Number(answer === gold.answer) }
  },
  tabulate,
  countsFailuresAsWrong: true,
  headline: 'Overall',
  paperTables: PAPER_TABLES,
  published: PUBLISHED,
}
