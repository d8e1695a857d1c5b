import { letteringOf } from '#shared/nouns/lettering'
import type { Question } from '#shared/nouns/question'

export class KeySlipped extends Error {}

/**
 * Throws if some answer kept its letter while the option under that letter changed. That is what happens to a
 * key of bare letters when a new release reshuffles the options, and it would then score every run wrongly.
 */
export function checkKey(before: Question[], after: Question[]): void {
  const earlier = new Map(before.map((question) => [question.id, question]))
  const hasSlipped = after.some((now) => {
    const [then, letter] = [earlier.get(now.id), now.gold?.answer]
    return (
      letter && then?.gold?.answer === letter && letteringOf(then)?.[letter] !== letteringOf(now)?.[letter]
    )
  })
  if (hasSlipped) throw new KeySlipped()
}
