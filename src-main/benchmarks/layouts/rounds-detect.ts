import { dirname } from 'node:path'
import { groupBy, isObject } from '#shared/collections'
import type { Candidate } from '../../files/survey'
import { QUESTIONS_KEY, SESSIONS_KEY } from './rounds'

const RESULT_FILE = /_(results?|accuracy|efficiency|retrieval_metrics)(_.*)?\.json$/i
const PROFILE_FILE = /^history_with_qa_p(\d+)\.json$/i
const MULTIPLE_CHOICE_POINT = /^(entity|pref|rec|adversarial|refusal)_(text|img)$/i

/** The number in a name such as `history_with_qa_p7.json`. */
export const profileNumber = (fileName: string): string | undefined => PROFILE_FILE.exec(fileName)?.[1]

type Answers = 'multiple-choice' | 'free-text'

/** Both kinds have the same keys, so only the file's name and its question types tell them apart. */
function answersOf({ name, firstRecord }: Candidate): Answers | undefined {
  const isNamedAsProfile = profileNumber(name) !== undefined
  if (!(SESSIONS_KEY in firstRecord || QUESTIONS_KEY in firstRecord || 'character_profile' in firstRecord)) {
    return isNamedAsProfile ? 'multiple-choice' : undefined
  }
  const questions = [firstRecord[QUESTIONS_KEY]].flat().filter(isObject)
  const isMultipleChoice = questions.some(({ point }) => MULTIPLE_CHOICE_POINT.test(String(point)))
  return isNamedAsProfile || isMultipleChoice ? 'multiple-choice' : 'free-text'
}

const isUnreadable = ({ name, firstRecord }: Candidate): boolean =>
  Object.keys(firstRecord).length === 0 && !RESULT_FILE.test(name)

/** The folders that hold files with that kind of answer. Unreadable files beside them come along, to be reported. */
export function roundsFolders(
  candidates: Candidate[],
  answers: Answers,
): { folder: string; files: string[] }[] {
  const isOwn = (candidate: Candidate) => answersOf(candidate) === answers
  return [...groupBy(candidates, ({ path }) => dirname(path))]
    .filter(([, files]) => files.some(isOwn))
    .map(([folder, files]) => ({
      folder,
      files: files.filter((file) => isOwn(file) || isUnreadable(file)).map(({ path }) => path),
    }))
}
