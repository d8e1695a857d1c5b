import type { PaperColumn, PaperTable } from '../paper-table'
import {
  CONDITIONS,
  INTERLEAVED_SKILLS,
  NBACK_VALUES,
  nbackLabel,
  SKILLS,
  type Skill,
  STORYLINES,
  TASKS,
} from './labels'

const skillColumn = (skill: Skill): PaperColumn => ({ label: SKILLS[skill], metrics: [skill] })

const storylineColumns = (group: string, metricOf: (skill: Skill) => string): PaperColumn[] =>
  STORYLINES.map((skill) => ({ label: SKILLS[skill].replace(/ .*/, ''), group, metrics: [metricOf(skill)] }))

const interferenceColumns = (group: string, measure: string): PaperColumn[] => [
  { label: CONDITIONS.proactive, group, metrics: [`proactive_${measure}`] },
  { label: CONDITIONS.retroactive, group, metrics: [`retroactive_${measure}`] },
  { label: 'Difference', group, metrics: [`${measure}_delta_proactive_minus_retroactive`] },
]

/** The paper's three tables, and the authors' summary of N-back, which the paper only charts. */
export const PAPER_TABLES: PaperTable[] = [
  {
    title: `${TASKS.split_screen}, accuracy`,
    note: 'Differences are in points.',
    decimals: 2,
    columns: [
      ...storylineColumns('No swap', (skill) => `no_swap_${skill}`),
      ...storylineColumns('Swap', (skill) => `swap_${skill}`),
      ...storylineColumns('Swap − no swap', (skill) => `swap_${skill}_delta`),
      skillColumn('spatial_source_grounding'),
    ],
  },
  {
    title: TASKS.memory_interference,
    note: 'Differences are proactive less retroactive, in points. A lower intrusion rate is better.',
    decimals: 2,
    columns: [
      ...interferenceColumns('Accuracy', 'accuracy'),
      ...interferenceColumns('Intrusion rate', 'intrusion_rate'),
    ],
  },
  {
    title: `${TASKS.interleaved}, accuracy`,
    decimals: 2,
    columns: INTERLEAVED_SKILLS.map(skillColumn),
  },
  {
    title: `${TASKS.nback}, accuracy`,
    decimals: 2,
    columns: [
      ...['Overall', 'Action', 'Scene'].map((label) => ({
        label,
        metrics: [`nback/${label.toLowerCase()}`],
      })),
      ...NBACK_VALUES.n.map((n) => ({ label: nbackLabel('n', n), metrics: [`nback/n${n}`] })),
    ],
  },
]
