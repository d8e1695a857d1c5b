import { existsSync } from 'node:fs'
import { basename, dirname, join, posix } from 'node:path'
import { z } from 'zod'
import { UserError } from '#shared/errors'
import type { Source } from '#shared/nouns/dataset'
import type { Candidate } from '../../files/survey'
import type { Entry, Found, ReadLog } from '../benchmark'
import { renamedFolder } from '../kit/downloads'
import { looseText, optionalText, validRecords } from '../kit/records'
import { onlyWarning } from '../kit/warnings'
import { type Dialect, hasPictureFields, isHaystack, readHaystack, variantOf } from '../layouts/haystack'
import { haystackRecord } from '../layouts/haystack-record'
import { REFUSAL, SUBTYPES, TYPES } from './labels'

const SUBSET_FILE = 'agent_subset_195.json'
const PICTURE_FOLDERS = ['release_images', 'images', 'release_images/release_images']

const schema = haystackRecord.extend({
  question_subtype: optionalText.transform((subtype) => subtype?.trim()),
  old_answer: optionalText,
  question_content: z.object({ old_answer: optionalText }).optional().catch(undefined),
})

const dialect: Dialect<z.output<typeof schema>> = {
  schema,
  types: Object.keys(TYPES),
  goldOf({ question_type, answer, old_answer, question_content }) {
    // By type alone: one answerable question has the gold "NO DATA".
    if (question_type === 'answer_refusal') return { answer: answer ?? REFUSAL, isRefusal: true }
    return answer ? { answer, lure: old_answer ?? question_content?.old_answer } : null
  },
  facetsOf: ({ question_subtype = 'unknown' }) => ({ subtype: question_subtype }),
  oddities({ question_subtype: subtype }) {
    if (subtype && Object.hasOwn(SUBTYPES, subtype)) return []
    const fault = subtype ? `Unexpected question_subtype "${subtype}"` : 'There is no question_subtype'
    return [`${fault}, so the judge's rule is chosen by the type and the form of the answer.`]
  },
}

const isMemLens = (file: Candidate) =>
  isHaystack(file) && (hasPictureFields(file) || Object.hasOwn(TYPES, String(file.firstRecord.question_type)))

export const detect = (files: Candidate[]): Found[] =>
  files.filter(isMemLens).map((file) => {
    const root = dirname(file.path)
    const subsetFile = files.find(
      ({ path, name }) => dirname(path) === root && name.toLowerCase() === SUBSET_FILE,
    )
    return {
      variant: variantOf(file, /^(memlens|dataset|[\W_])+/),
      root,
      files: [file.path, ...(subsetFile ? [subsetFile.path] : [join(root, SUBSET_FILE)].filter(existsSync))],
      mediaDir: renamedFolder(root, PICTURE_FOLDERS, ['needle_images', 'haystack_images']),
    }
  })

/** A picture's name is unique across the download, so it is also safe to look for it by name alone. */
export const mediaFallbacks = (path: string): string[] =>
  [path.replace(/^release_images\//, ''), posix.basename(path)].flatMap((tail) =>
    [...PICTURE_FOLDERS, ''].map((folder) => posix.join(folder, tail)),
  )

export function* read({ files: [dataFile, subsetFile] }: Source, log: ReadLog): Generator<Entry> {
  const questionIds = new Set<string>()
  for (const entry of dataFile ? readHaystack(dataFile, dialect, log) : []) {
    if ('question' in entry) questionIds.add(entry.question.id)
    yield entry
  }
  if (subsetFile) yield* readSubset(subsetFile, questionIds, log)
}

const subset = z.object({ question_ids: z.array(looseText) })

/** The subset is an extra, so nothing that is wrong with it keeps the dataset from being added. */
function* readSubset(file: string, known: Set<string>, log: ReadLog): Generator<Entry> {
  const warn = (message: string) => log.problem({ severity: 'warning', file, message })
  try {
    for (const { record } of validRecords(file, subset, onlyWarning(log))) {
      const listed = record.question_ids
      const questionIds = listed.filter((id) => known.has(id))
      if (questionIds.length < listed.length) {
        warn(
          `The dataset holds only ${questionIds.length} of the ${listed.length} questions in ${basename(file)}.`,
        )
      }
      if (questionIds.length > 0) yield { subset: { name: `agent-${questionIds.length}`, questionIds } }
    }
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    warn(error.message)
  }
}
