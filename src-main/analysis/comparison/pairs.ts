import { UserError } from '#shared/errors'
import type { Question } from '#shared/nouns/question'
import type { AttachedResults } from '../attach'
import { type Pairing, pairingOf } from '../pairing'
import { type Result, scoredResult } from '../results'
import type { View } from '../view'

export type Runs = [a: AttachedResults, b: AttachedResults]

/** A question of the view, with what each run made of it. */
export interface Pair {
  question: Question
  a: Result | undefined
  b: Result | undefined
  pairing: Pairing
}

export function runsOf({ runs: [a, b] }: View): Runs {
  if (!a || !b) throw new UserError('usage', 'A comparison takes two runs. Attach another.')
  return [a, b]
}

export function pairsOf(view: View): Pair[] {
  const [runA, runB] = runsOf(view)
  return view.entries.map(({ question }) => {
    const [a, b] = [scoredResult(runA, question.id), scoredResult(runB, question.id)]
    return { question, a, b, pairing: pairingOf(a, b) }
  })
}

export const countOf = (pairs: Pair[], pairing: Pairing): number =>
  pairs.filter((pair) => pair.pairing === pairing).length
