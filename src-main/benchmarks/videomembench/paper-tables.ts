import type { PaperTable } from '../paper-table'

export const PAPER_TABLES: PaperTable[] = [
  {
    title: 'accuracy of turns and of dependent turns',
    decimals: 1,
    columns: ['TurnAcc', 'EpiDepAcc', 'AnsDepAcc', 'Overall'].map((label) => ({ label, metrics: [label] })),
  },
]
