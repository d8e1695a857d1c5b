import type { PaperTable } from '../paper-table'
import { TASKS } from './labels'

const SPLITS = { explicit: 'Explicit', implicit: 'Implicit', gap: 'Gap' }

/** As the authors' scripts print it. */
export const PAPER_TABLES: PaperTable[] = [
  {
    title: 'accuracy by task, on explicit and implicit evidence',
    note: 'Gap is explicit less implicit, in points. Memory Avg. weighs the first three tasks alike.',
    decimals: 1,
    columns: Object.entries({ ...TASKS, memory_avg: 'Memory Avg.' }).flatMap(([task, group]) =>
      Object.entries(SPLITS).map(([split, label]) => ({ label, group, metrics: [`${task}/${split}`] })),
    ),
  },
]
