// What a reader of an imported run's figures must know of its files.

import { formatCount, plural } from '#shared/format'
import type { ImportRequest } from '#shared/nouns/imported-run'
import type { DatasetIndex } from '../../library/dataset-index'
import type { MatchedRow } from './match-rows'

/** Anything but text means that there is nothing to say. */
type Caveat = string | number | false | undefined

export function onCoverage(
  total: number,
  missing: number,
  { dataset }: DatasetIndex,
  request: ImportRequest,
): Caveat[] {
  const which = request.onlyAnswered
    ? 'those that have a row, so any whose call failed without one is left out'
    : request.where
      ? `those that match ${request.where}`
      : 'the parts that its files cover'
  return [
    total < dataset.questions &&
      `The run holds ${formatCount(total)} of the dataset's ${plural(dataset.questions, 'question')}: ${which}.`,
    missing &&
      `${plural(missing, 'question has', 'questions have')} no row in the files, and so no reply. If the run was on a subset, import it on that subset.`,
  ]
}

export function onRows(rows: MatchedRow[], index: DatasetIndex): Caveat[] {
  const otherGold = rows.filter(({ hasOtherGold }) => hasOtherGold).length
  const isVerified = rows.some((row) => row.isVerified)
  const uncheckedLetters = rows.filter(
    ({ questionId, asked = {} }) =>
      index.get(questionId).question.options && !(asked.options ?? asked.prompt ?? asked.gold),
  ).length
  const goldOf = ({ questionId }: MatchedRow) => index.get(questionId).question.gold
  return [
    isVerified
      ? uncheckedLetters &&
        `The files give neither options nor gold for ${plural(uncheckedLetters, 'question')} with options, so their letters are taken to be the dataset's.`
      : 'The files give no question, options or gold to check, so their rows were matched by id alone.',
    otherGold &&
      `The files have another gold for ${plural(otherGold, 'question')}. The dataset's is used, and the files' verdicts on those are left out.`,
    rows.some((row) => row.asked?.gold && !goldOf(row)) &&
      index.benchmark.takesAnswersFile &&
      'The files hold answers that the dataset lacks. To score by them, add the dataset again with one as its answers file.',
    rows.length > 1 &&
      rows.every((row) => row.reply === goldOf(row)?.answer) &&
      'Every reply is the gold, letter for letter. Check that these are predictions, and not the key.',
  ]
}
