import { shuffled } from '#main/basics/random'
import { groupBy, sum } from '#shared/collections'
import { UserError } from '#shared/errors'
import type { Question } from '#shared/nouns/question'
import type { Selection } from '#shared/nouns/run'
import type { Roles } from '../records/run-store'

/** Questions that must be asked one after another: a dialogue, or a question on its own. */
export const threadsOf = (questions: Question[]): Question[][] => [
  ...groupBy(questions, (question) => question.dialogueId ?? question).values(),
]

export const byHistory = (threads: Question[][]): Map<string, Question[][]> =>
  groupBy(threads, ([first]) => first?.historyId ?? '')

/** Narrows `matching`, and adds from `all` the earlier turns that its dialogues need. Both are in the dataset's order. */
export function assignRoles(
  all: Question[],
  matching: Question[],
  { sample, limit, shard }: Selection,
  needsLeadIns: boolean,
): Roles {
  const chosen = new Set((sample ? stratifiedSample(matching, sample) : matching).slice(0, limit))
  const threads = threadsOf(all)
    .map((thread) => thread.slice(0, thread.findLastIndex((question) => chosen.has(question)) + 1))
    .filter((thread) => thread.length)
  const roles: Roles = new Map()
  threads.forEach((thread, position) => {
    const isOurs = !shard || position % shard.count === shard.index - 1
    for (const question of thread) {
      if (chosen.has(question)) roles.set(question.id, isOurs ? 'scored' : 'other-shard')
      else if (isOurs && needsLeadIns) roles.set(question.id, 'lead-in')
    }
  })
  return roles
}

/** Each value of the facet gets its share of the sample, by largest remainder. */
function stratifiedSample(
  questions: Question[],
  { size, seed, by }: NonNullable<Selection['sample']>,
): Question[] {
  if (questions.length && !questions.some(({ facets }) => by in facets)) {
    throw new UserError(
      'usage',
      `A sample cannot be drawn by "${by}". Choose from: ${Object.keys(questions[0]?.facets ?? {}).join(', ')}.`,
    )
  }
  if (size >= questions.length) return questions
  const strata = [...groupBy(questions, ({ facets }) => String(facets[by])).values()].map((members) => ({
    members,
    places: Math.floor((members.length * size) / questions.length),
    remainder: (members.length * size) % questions.length,
  }))
  const spare = size - sum(strata.map(({ places }) => places))
  for (const stratum of strata.toSorted((a, b) => b.remainder - a.remainder).slice(0, spare)) stratum.places++

  // A question's lot depends on its id alone, so the same seed draws the same questions at every context length.
  const drawn = new Set(
    strata.flatMap(({ members, places }) => shuffled(members, ({ id }) => `${seed} ${id}`).slice(0, places)),
  )
  return questions.filter((question) => drawn.has(question))
}
