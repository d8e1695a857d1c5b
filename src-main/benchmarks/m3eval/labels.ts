import type { Option } from '#shared/nouns/question'

export const TASKS = {
  split_screen: 'Divided Attention',
  memory_interference: 'Memory Interference',
  interleaved: 'Interleaved Events',
  nback: 'N-Back',
}
type Task = keyof typeof TASKS
export type ChoiceTask = Exclude<Task, 'nback'>

/** June's release matches the dataset card, and November's the paper. */
export type Layout = 'june' | 'november'

/** What a multiple-choice question tests: the paper's names for the columns of its tables. */
export const SKILLS = {
  source_identification: 'Source identification',
  order_understanding: 'Order understanding',
  content_retention: 'Content retention',
  false_memory_discrimination: 'False memory',
  spatial_source_grounding: 'Spatial grounding',
  temporal_source_grounding: 'Temporal grounding',
}
export type Skill = keyof typeof SKILLS

/** A storyline question's skill, by the error that its wrong options make. */
export const STORYLINE_SKILLS = new Map<string | undefined, Skill>([
  ['source_confusion', 'source_identification'],
  ['order_disruption', 'order_understanding'],
  ['content_forgetting', 'content_retention'],
])
export const STORYLINES = [...STORYLINE_SKILLS.values()]
export const INTERLEAVED_SKILLS: Skill[] = [
  ...STORYLINES,
  'false_memory_discrimination',
  'temporal_source_grounding',
]

/** How the two videos were combined. */
export const CONDITIONS = {
  no_swap: 'No swap',
  swap: 'Swap',
  proactive: 'Proactive',
  retroactive: 'Retroactive',
  interleaved: 'Interleaved',
}
export type Condition = keyof typeof CONDITIONS

/** Whether the release says what each option is. A `lure` is only the one intrusion that a row names without that. */
export const hasRoles = (options: Option[] = []): boolean =>
  options.some(({ role }) => role && role !== 'lure')

export const ATTRIBUTES = ['action', 'scene'] as const
export type Attribute = (typeof ATTRIBUTES)[number]

/** N-back asks how the last of K clips compares with the one N before it. */
export const NBACK_VALUES = { n: [1, 2, 3, 4], k: [2, 3, 4, 5, 6, 8, 10, 12] }

export const nbackLabel = (facet: 'n' | 'k', value: string | number): string =>
  `${facet.toUpperCase()} = ${value}`

export const nbackLabels = (facet: 'n' | 'k'): Record<string, string> =>
  Object.fromEntries(NBACK_VALUES[facet].map((value) => [value, nbackLabel(facet, value)]))
