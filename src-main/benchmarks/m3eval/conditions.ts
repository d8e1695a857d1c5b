// November's rows name their condition in fields of its own, and June's in the `paper_v4` ones.

import { z } from 'zod'
import { optionalText, optionalWord } from '../kit/records'
import { type ChoiceTask, type Condition, type Skill, STORYLINE_SKILLS } from './labels'
import type { Note } from './templates'

const PAPER_SEGMENTS = 10

const optionalCount = optionalText.pipe(z.coerce.number<string>().int().nonnegative().optional())

export const conditionFields = z.object({
  task_family: optionalWord,
  interference_direction: optionalWord,
  swap_count: optionalCount,
  storyline_error_type: optionalWord,
  pre_prompt_version: optionalWord,
  hint_mode: optionalWord,
  segment_count: optionalCount,
  paper_v4_metric_group: optionalWord,
  paper_v4_metric_detail: optionalWord,
})
type Fields = z.output<typeof conditionFields>

export function conditionOf(task: ChoiceTask, row: Fields): Condition | undefined {
  if (task === 'interleaved') return 'interleaved'
  const group = row.paper_v4_metric_group
  if (task === 'memory_interference') {
    const direction = row.interference_direction ?? group
    return direction === 'proactive' || direction === 'retroactive' ? direction : undefined
  }
  const swaps = row.swap_count ?? /^swap(\d+)$/.exec(group ?? '')?.[1]
  if (swaps === undefined) return undefined
  return Number(swaps) > 0 ? 'swap' : 'no_swap'
}

export function skillOf(task: ChoiceTask, row: Fields): Skill | undefined {
  if (task === 'memory_interference') return undefined
  switch (row.task_family ?? row.paper_v4_metric_detail) {
    case 'source_memory':
      return task === 'split_screen' ? 'spatial_source_grounding' : 'temporal_source_grounding'
    case 'false_source_attribution':
      return task === 'interleaved' ? 'false_memory_discrimination' : undefined
    default:
      return STORYLINE_SKILLS.get(row.storyline_error_type)
  }
}

const NOTE_BY_VERSION = new Map<string | undefined, Note>([
  ['ss_static_v1', 'fixedSides'],
  ['ss_swap_v1', 'swappingSides'],
  ['ss_swap_low_v1', 'startingSides'],
  ['inter_full_v1', 'interleaving'],
  ['inter_low_v1', 'mixture'],
])

function noteOf(task: ChoiceTask, row: Fields): Note {
  if (task === 'memory_interference') return 'succession'
  const named = NOTE_BY_VERSION.get(row.pre_prompt_version)
  if (named) return named
  if (task === 'interleaved') return row.hint_mode === 'none' ? 'mixture' : 'interleaving'
  // That the sides may swap is also true of a row that does not say.
  return conditionOf(task, row) === 'no_swap' ? 'fixedSides' : 'swappingSides'
}

/** Which note tells the model how the video was built, and what it needs. */
export function promptFieldsOf(task: ChoiceTask, row: Fields): Record<string, string> {
  const note = noteOf(task, row)
  return note === 'interleaving' ? { note, segments: String(row.segment_count || PAPER_SEGMENTS) } : { note }
}
