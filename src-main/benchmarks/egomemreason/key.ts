import { groupBy, unique } from '#shared/collections'
import { UserError } from '#shared/errors'
import { plural } from '#shared/format'
import type { Option, Question } from '#shared/nouns/question'
import type { ReadLog } from '../benchmark'
import { optionNamed } from '../kit/options'
import { onlyWarning } from '../kit/warnings'
import { type KeyEntry, keyEntries } from './key-file'

type Resolved = { letter: string; isByLetter: boolean } | { fault: string }

/** The right letter by question id. An entry that gives its option's text holds in any release. */
export function readKey(file: string, questions: Question[], log: ReadLog): Map<string, string> {
  const byId = new Map(questions.map((question) => [question.id, question]))
  const warn = (message: string, line?: number) => log.problem({ file, line, severity: 'warning', message })
  const entries = keyEntries(file, onlyWarning(log))
  const key = new Map<string, string>()
  const faults: string[] = []
  let byLetter = 0
  for (const [question, given] of groupBy(entries, ({ id }) => byId.get(id) ?? byId.get(exampleIdOf(id)))) {
    if (!question) {
      warn(
        `The key has ${plural(given.length, 'answer')} to no question here, such as "${given[0]?.id}".`,
        given[0]?.line,
      )
      continue
    }
    const resolved = agreed(given.map((entry) => resolve(entry, question)))
    if ('fault' in resolved) {
      faults.push(`The answer to question ${question.id} is ignored: ${resolved.fault}.`)
      warn(faults.at(-1) ?? '', given[0]?.line)
    } else {
      key.set(question.id, resolved.letter)
      byLetter += Number(resolved.isByLetter)
    }
  }

  // What little fits of a key that mostly does not fits by chance: an option's index reads as a count.
  if (!key.size || key.size < faults.length) {
    const why =
      faults[0] ?? 'Write it as [{"example_id": 1, "correct_answer": "A"}], with an option\'s letter or text.'
    throw new UserError('bad-input', `${file} does not fit the questions. ${why}`)
  }
  if (key.size < byId.size) warn(`The key answers ${key.size} of ${plural(byId.size, 'question')}.`)
  if (byLetter)
    warn(
      `The key gives only a letter for ${plural(byLetter, 'question')}. Check that it is of the same release as the questions: v1.1 reshuffled the letters.`,
    )
  return key
}

/** A `p_id` ends in its `example_id`, and a data frame may write 7 as 7.0. */
const exampleIdOf = (id: string): string => /(?:^|_q)0*(\d+)(?:\.0)?$/.exec(id)?.[1] ?? id

function agreed(readings: Resolved[]): Resolved {
  const [first] = readings
  const letters = unique(readings.map((reading) => ('letter' in reading ? reading.letter : null)))
  return first && letters.length === 1 ? first : { fault: 'the key gives it twice, differently' }
}

function resolve(
  { answer, answerText, options: theirs, question: text }: KeyEntry,
  question: Question,
): Resolved {
  const ours = question.options ?? []
  if (text && text.trim() !== question.text) return { fault: 'the key holds another question under that id' }
  if (theirs && textsOf(theirs) !== textsOf(ours)) return { fault: 'the key lists other options for it' }
  // Where texts repeat, the letter can still be trusted if the key's options stand as ours do.
  const isSameOrder = JSON.stringify(theirs) === JSON.stringify(ours)
  const written = answerText ?? (theirs && !isSameOrder ? optionNamed(theirs, answer)?.text : undefined)
  if (theirs && !isSameOrder && !written) return { fault: `"${answer}" is none of its options` }

  const [option, twin] = written
    ? ours.filter((option) => option.text.trim() === written.trim())
    : [optionNamed(ours, answer)]
  if (!option || twin) return { fault: `"${written ?? answer}" is not exactly one of its options` }
  return { letter: option.letter, isByLetter: !theirs && !written && option.text.trim() !== answer.trim() }
}

const textsOf = (options: Option[]): string => JSON.stringify(options.map(({ text }) => text.trim()).sort())
