import { basename, dirname, resolve } from 'node:path'
import { isObject } from '#shared/collections'
import type { Candidate } from '../../files/survey'
import { finishedName } from '../../files/unfinished'
import { ATTRIBUTES, type Attribute, type ChoiceTask, type Layout } from './labels'
import { unwrap } from './rows'

export type QuestionFile = {
  path: string
  layout: Layout
  /** The download's folder, when the file lies where a release puts it. */
  root?: string
} & (
  | { kind: 'choices'; task: ChoiceTask }
  | { kind: 'nback-rows' }
  | { kind: 'corrections' }
  | { kind: 'sequences'; attribute: Attribute }
)

const CHOICE_TASKS = ['split_screen', 'memory_interference', 'interleaved'] as const
const RELEASE_PLACE =
  /^(?<root>.*)[/\\](?:questions[/\\](?:non_nback[/\\]\w+\.json|nback_questions\.jsonl)|qa_root[/\\]\w+[/\\]\w+_qa\.json)$/i

/** Which of M³Eval's files this is, if any. */
export function identify({ path, firstRecord, fault }: Candidate): QuestionFile | undefined {
  const name = finishedName(basename(path)).toLowerCase()
  const [first] = unwrap(firstRecord)
  const row = isObject(first) ? first : {}
  // The authors' runner stages renumbered copies of the questions beside its results.
  if ('_reproduction_id' in row) return undefined

  const attribute = ATTRIBUTES.find((each) => name.startsWith(`nback_test_${each}`))
  if (attribute && ('tests' in row || name === `nback_test_${attribute}.json`))
    return { kind: 'sequences', attribute, path, layout: 'november' }
  if (name === 'non_nback.json' && (fault || 'overrides' in row || 'sample_id' in row))
    return { kind: 'corrections', path, layout: 'november' }

  const above = RELEASE_PLACE.exec(finishedName(path))?.groups?.root
  const root = above === undefined ? undefined : resolve(`${above}/`)
  // A damaged file, or a faulty row at its top, must not hide a whole task.
  if (!(root || fault || 'question' in row || 'video' in row)) return undefined
  if (name.startsWith('nback_questions') || ('n_value' in row && 'video' in row))
    return { kind: 'nback-rows', path, root, layout: 'june' }

  const named = CHOICE_TASKS.find((each) => name === `${each}.json` || name === `${each}_qa.json`)
  const task = named ?? CHOICE_TASKS.find((each) => row.task_type === each || name.startsWith(each))
  if (!task || !(root || (named && fault) || ('options' in row && 'video' in row))) return undefined
  return { kind: 'choices', task, path, root, layout: name.endsWith('_qa.json') ? 'june' : 'november' }
}

/** One file for each task, since a download may hold every question twice. */
export function onePerTask(files: QuestionFile[]): QuestionFile[] {
  const rank = ({ root, layout }: QuestionFile) => (root ? 0 : 2) + (layout === 'november' ? 0 : 1)
  const best = (isWanted: (file: QuestionFile) => boolean) =>
    files
      .filter(isWanted)
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, 1)
  const sequences = ATTRIBUTES.flatMap((attribute) =>
    best((file) => file.kind === 'sequences' && file.attribute === attribute),
  )
  const rows = best(({ kind }) => kind === 'nback-rows')
  // June's rows cover both attributes, so half of November's would be a loss.
  const nback = sequences.length === ATTRIBUTES.length || rows.length === 0 ? sequences : rows
  return [
    ...CHOICE_TASKS.flatMap((task) => best((file) => file.kind === 'choices' && file.task === task)),
    ...nback,
    ...best(({ kind }) => kind === 'corrections'),
  ]
}

/** Whether it comes with the authors' code, and not with the download. */
export const isFromCode = ({ kind }: QuestionFile): boolean => kind === 'sequences' || kind === 'corrections'

export const folderOf = ({ root, path }: QuestionFile): string => root ?? dirname(path)
