import type { Metric } from '#shared/nouns/metric'
import type { Mark, Scoring } from '../benchmark'
import { differenceMetric, having, percentMetric, scoresOf } from '../kit/metrics'
import { CONDITIONS, hasRoles, INTERLEAVED_SKILLS, SKILLS, type Skill, STORYLINES } from './labels'
import { nbackTable } from './nback-table'
import { readOfficially } from './official'
import { PAPER_TABLES } from './paper-tables'
import { PUBLISHED } from './published'

const skillColumn = (marks: Mark[], skill: Skill, group: string, name: string = skill) =>
  percentMetric({ name, label: SKILLS[skill], group }, scoresOf(having(marks, 'skill', skill)))

function dividedAttention(marks: Mark[]): Metric[] {
  const title = 'Table 1, Divided Attention'
  const column = (condition: 'no_swap' | 'swap', skill: Skill) =>
    skillColumn(
      having(marks, 'condition', condition),
      skill,
      `${title}: ${CONDITIONS[condition].toLowerCase()}`,
      `${condition}_${skill}`,
    )
  return [
    ...STORYLINES.map((skill) => column('no_swap', skill)),
    ...STORYLINES.map((skill) => column('swap', skill)),
    ...STORYLINES.map((skill) =>
      differenceMetric(
        { name: `swap_${skill}_delta`, label: SKILLS[skill], group: `${title}: swap − no swap` },
        column('swap', skill),
        column('no_swap', skill),
      ),
    ),
    skillColumn(marks, 'spatial_source_grounding', `${title}: source memory`),
  ]
}

export const isIntrusion = ({ question, answer }: Mark): boolean =>
  !!question.options?.some(({ letter, role }) => letter === answer && role === 'intrusion')

/** Over all questions, not only the misses. Without any roles the rate is unknown, where upstream gives 0. */
const intrusionsOf = (marks: Mark[]): number[] =>
  marks.some(({ question }) => hasRoles(question.options))
    ? marks.map((mark) => Number(isIntrusion(mark)))
    : []

function interference(marks: Mark[]): Metric[] {
  const block = (measure: string, valuesOf: (marks: Mark[]) => number[]) => {
    const group = `Table 2, Memory Interference: ${measure.replace('_', ' ')}`
    const column = (direction: 'proactive' | 'retroactive') =>
      percentMetric(
        { name: `${direction}_${measure}`, label: CONDITIONS[direction], group },
        valuesOf(having(marks, 'condition', direction)),
      )
    const [proactive, retroactive] = [column('proactive'), column('retroactive')]
    const name = `${measure}_delta_proactive_minus_retroactive`
    return [
      proactive,
      retroactive,
      differenceMetric({ name, label: 'Proactive − retroactive', group }, proactive, retroactive),
    ]
  }
  return [...block('accuracy', scoresOf), ...block('intrusion_rate', intrusionsOf)]
}

const interleavedEvents = (marks: Mark[]): Metric[] =>
  INTERLEAVED_SKILLS.map((skill) => skillColumn(marks, skill, 'Table 3, Interleaved Events'))

const tabulate = (marks: Mark[]): Metric[] => [
  ...dividedAttention(having(marks, 'type', 'split_screen')),
  ...interference(having(marks, 'type', 'memory_interference')),
  ...interleavedEvents(having(marks, 'type', 'interleaved')),
  ...nbackTable(having(marks, 'type', 'nback')),
]

export const scoring: Scoring = {
  readOfficially,
  tabulate,
  // The authors give no overall score.
  headline: null,
  paperTables: PAPER_TABLES,
  published: PUBLISHED,
}
