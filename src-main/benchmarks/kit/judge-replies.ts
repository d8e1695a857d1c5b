import { unique } from '#shared/collections'
import type { Verdict } from '#shared/nouns/verdict'
import { withoutThinking } from '../../scoring/reader/text'

const SCORES = new Map([
  ['1', 1],
  ['1.0', 1],
  ['true', 1],
  ['0', 0],
  ['0.0', 0],
  ['false', 0],
])

const oneOrZero = (value: string) => SCORES.get(value.toLowerCase())

/**
 * The score that a judge gives as `{"<key>": ...}` anywhere in its reply, in a code fence or not.
 * Null when it gives none, one that is not on the scale or two that differ, or when the object is cut off.
 */
export function readJsonVerdict(reply: string, key: string, scoreOf = oneOrZero): number | null {
  const field = new RegExp(`["']${key}["']\\s*:\\s*["']?([^\\s"',}]+)["']?\\s*(?=\\}|,[^}]*\\})`, 'g')
  const given = [...withoutThinking(reply).matchAll(field)].map(([, value = '']) => scoreOf(value))
  const [score, ...others] = unique(given)
  return others.length === 0 ? (score ?? null) : null
}

/** A judgement's score by upstream's way of reading a judge. An imported one has been read already, and has no reply. */
export const reread = (
  { scorer, score, rationale }: Verdict,
  scoreOf: (judgeReply: string) => number,
): number => (scorer === 'file' ? (score ?? 0) : scoreOf(rationale))
