import { keysOf } from '#shared/collections'
import { ellipsis, plural } from '#shared/format'
import { describeProblem } from '#shared/nouns/dataset'
import { modelLabel } from '#shared/nouns/model'
import type { DatasetIndex } from '../../library/dataset-index'
import { isFailed } from './match-rows'
import { hasVerdict, type PlannedImport } from './plan-import'

type LeftOut = PlannedImport['leftOut']

/** How one run's rows met the dataset. */
export interface ImportReport extends LeftOut {
  name: string
  format: string
  files: string[]
  model: string
  memory: string
  settings: Record<string, string>
  /** The run's, which is the denominator: `matched` and `missing` together. */
  questions: number
  matched: number
  /** Of the matched, those with an error in place of a reply. */
  failed: number
  missing: string[]
  verdicts: { count: number; canDecide: boolean; decide: boolean }
  /** The first replies, to show that the right column was read. */
  sample: { id: string; question: string; reply: string }[]
  caveats: string[]
}

const SAMPLE_SIZE = 3
const SAMPLE_LENGTH = 200

export function reportOn(plan: PlannedImport, index: DatasetIndex): ImportReport {
  const { name, config, roles, missing, leftOut } = plan
  const { format, files, settings, caveats } = config.imported
  const rows = plan.rows.filter(({ questionId }) => roles.get(questionId) === 'scored')
  const replies = rows.flatMap(({ questionId: id, reply }) =>
    typeof reply === 'string' ? { id, reply } : [],
  )
  return {
    name,
    format,
    files,
    model: modelLabel(config.model),
    memory: config.memory,
    settings,
    questions: rows.length + missing.length,
    matched: rows.length,
    failed: rows.filter(isFailed).length,
    missing,
    ...leftOut,
    verdicts: {
      count: rows.filter(hasVerdict).length,
      canDecide: plan.hasJudgeableVerdicts,
      decide: plan.judge !== null,
    },
    sample: replies.slice(0, SAMPLE_SIZE).map(({ id, reply }) => ({
      id,
      question: ellipsis(index.get(id).question.text, SAMPLE_LENGTH),
      reply: ellipsis(reply, SAMPLE_LENGTH),
    })),
    caveats,
  }
}

const KINDS: Record<keyof LeftOut, string> = {
  duplicate: 'as duplicates',
  unknown: 'as unknown to the dataset',
  different: 'as of another question',
  unreadable: 'as unreadable',
}

/** A line for each kind of row that was left out, with the first of them. */
export const describeLeftOut = (report: ImportReport): string[] =>
  keysOf(KINDS).flatMap((kind) => {
    const [first] = report[kind]
    return first
      ? `Left out ${KINDS[kind]}: ${plural(report[kind].length, 'row')}. ${describeProblem(first)}`
      : []
  })
