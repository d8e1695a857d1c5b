import { seededRandom } from '#main/basics/random'
import { NO_ANSWER, passagesOf, statementsOf, type Task, textOf } from './passages'

const ASKS_YES_OR_NO = /(?:^|[.,:?] )(?:do|does|did|is|are|was|were) [^?]*\?|\byes\W+or\W+no\b/i

/** An option, a sentence of the context, or else a yes or no. The draw rests on the seed and the wording alone. */
export function answerAtRandom({ question, context, notes }: Task, seed: number): string {
  const { text, date, media, options } = question
  const wording = [text, date, textOf(media), options.map((option) => [option.text, textOf(option.blocks)])]
  const random = seededRandom(JSON.stringify([seed, wording]))
  const pick = <Item>(items: Item[]) => items[Math.floor(random() * items.length)]

  const option = pick(options)
  if (option) return option.letter
  const passage = pick(passagesOf({ context, notes }).filter((each) => each.text))
  const answers = passage ? statementsOf(passage) : ASKS_YES_OR_NO.test(text) ? ['Yes', 'No'] : []
  return pick(answers) ?? NO_ANSWER
}
