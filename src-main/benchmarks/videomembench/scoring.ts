import { sum } from '#shared/collections'
import type { Metric } from '#shared/nouns/metric'
import type { Parent } from '#shared/nouns/question'
import type { Mark, Scoring } from '../benchmark'
import { byFacet, meanMetric, scoresOf } from '../kit/metrics'
import { judge, readOfficially } from './grading'
import { PAPER_TABLES } from './paper-tables'
import { PUBLISHED } from './published'
import { TYPES } from './record'

type MarkOf = (questionId: string) => Mark | undefined

const HEADLINE = 'Accuracy'
const DETAIL = 'Dependence'

const parentsOf = ({ question }: Mark, kind: Parent['kind']): Parent[] =>
  (question.parents ?? []).filter((parent) => parent.kind === kind)

/** 1 when a turn and all that it reaches by answer edges are right. NaN when one of those has no mark. */
const chainCredit = (mark: Mark | undefined, markOf: MarkOf): number =>
  mark
    ? Math.min(mark.score, ...parentsOf(mark, 'answer').map(({ id }) => chainCredit(markOf(id), markOf)))
    : Number.NaN

const accuracy = (name: string, label: string, group: string, scores: number[]): Metric =>
  meanMetric({ name, label, group, unit: 'percent' }, scores.some(Number.isNaN) ? [] : scores)

/** Of unrounded figures, and null if any of them is. */
function average(name: string, label: string, group: string, parts: Metric[], count: number): Metric {
  const values = parts.flatMap(({ value }) => value ?? [])
  const isKnown = values.length === parts.length
  return {
    name,
    label,
    group,
    unit: 'percent',
    value: isKnown ? sum(values) / parts.length : null,
    count: isKnown ? count : 0,
  }
}

function tabulate(marks: Mark[], markOf: MarkOf): Metric[] {
  const having = (kind: Parent['kind']) => marks.filter((mark) => parentsOf(mark, kind).length)
  const independent = marks.filter(({ question }) => !question.parents?.length)
  const turns = accuracy('TurnAcc', 'TurnAcc', HEADLINE, scoresOf(marks))
  const episodic = accuracy('EpiDepAcc', 'EpiDepAcc', HEADLINE, scoresOf(having('episodic')))
  const chained = accuracy(
    'AnsDepAcc',
    'AnsDepAcc',
    HEADLINE,
    having('answer').map((mark) => chainCredit(mark, markOf)),
  )
  const byType = new Map(byFacet(marks, 'type'))
  return [
    average('Overall', 'Overall', HEADLINE, [turns, episodic, chained], marks.length),
    turns,
    episodic,
    chained,
    accuracy('IndepAcc', 'IndepAcc', DETAIL, scoresOf(independent)),
    average('Dep', 'Dep', DETAIL, [episodic, chained], marks.length - independent.length),
    accuracy('AnsDepAcc/unchained', 'AnsDepAcc without chain credit', DETAIL, scoresOf(having('answer'))),
    ...Object.entries(TYPES).map(([type, label]) =>
      accuracy(`TurnAcc/${type}`, label, 'By type', scoresOf(byType.get(type) ?? [])),
    ),
  ]
}

/** A turn's part in TurnAcc, EpiDepAcc and AnsDepAcc, whose average is Overall. */
const headlineTerms = (mark: Mark, markOf: MarkOf) => [
  mark.score,
  parentsOf(mark, 'episodic').length ? mark.score : null,
  parentsOf(mark, 'answer').length ? chainCredit(mark, markOf) : null,
]

export const scoring: Scoring = {
  judge,
  readOfficially,
  tabulate,
  countsFailuresAsWrong: true,
  headline: 'Overall',
  paperTables: PAPER_TABLES,
  headlineTerms,
  published: PUBLISHED,
}
