import { mean, sum } from '#shared/collections'
import type { Metric } from '#shared/nouns/metric'
import type { Mark, Scoring } from '../benchmark'
import { having, meanMetric, scoresOf } from '../kit/metrics'
import { TASKS } from './labels'
import { PAPER_TABLES } from './paper-tables'
import { PUBLISHED } from './published'

const LONE_LETTER = /(?<![\p{L}\p{N}_])[A-D](?![\p{L}\p{N}_])/u

/** The authors' `memory` parser. It reads "Answer: C" as A, and finds no letter in "答案是C". */
export function officialLetter(reply: string): string {
  const text = reply.trim().toUpperCase()
  return (/^[A-D]/.exec(text) ?? LONE_LETTER.exec(text))?.[0] ?? text
}

const accuracy = (naming: Pick<Metric, 'name' | 'label' | 'group'>, marks: Mark[]): Metric =>
  meanMetric({ ...naming, unit: 'percent' }, scoresOf(marks))

/** A block of the table: explicit, implicit, and the gap between them in points. */
function splitBlock(
  name: string,
  group: string,
  cell: (split: string) => Pick<Metric, 'value' | 'count'>,
): Metric[] {
  const [explicit, implicit] = [cell('explicit'), cell('implicit')]
  const gap = explicit.value === null || implicit.value === null ? null : explicit.value - implicit.value
  const count = gap === null ? 0 : explicit.count + implicit.count
  return [
    { ...explicit, name: `${name}/explicit`, label: 'Explicit', group, unit: 'percent' },
    { ...implicit, name: `${name}/implicit`, label: 'Implicit', group, unit: 'percent' },
    { value: gap, count, name: `${name}/gap`, label: 'Gap', group, unit: 'number' },
  ]
}

function tabulate(marks: Mark[]): Metric[] {
  const cell = (task: string, split: string) =>
    accuracy(
      { name: task, label: split, group: task },
      having(having(marks, 'task', task), 'explicitness', split),
    )
  // Each task weighs the same, however many questions it has.
  const memoryAverage = (split: string) => {
    const cells = ['entity', 'pattern', 'recommendation'].map((task) => cell(task, split))
    return {
      value: mean(cells.flatMap(({ value }) => value ?? [])),
      count: sum(cells.map(({ count }) => count)),
    }
  }
  return [
    accuracy({ name: 'overall', label: 'Overall', group: 'All questions' }, marks),
    ...splitBlock('memory_avg', 'Memory Avg.', memoryAverage),
    ...Object.entries(TASKS).flatMap(([task, title]) =>
      splitBlock(task, title, (split) => cell(task, split)),
    ),
  ]
}

export const scoring: Scoring = {
  readOfficially({ question, reply, options }) {
    const letter = officialLetter(options.reasoning === 'on' ? (reply.trim().split('\n')[0] ?? '') : reply)
    return { answer: /^[A-D]$/.test(letter) ? letter : null, score: Number(letter === question.gold.answer) }
  },
  tabulate,
  countsFailuresAsWrong: true,
  headline: 'overall',
  paperTables: PAPER_TABLES,
  published: PUBLISHED,
}
