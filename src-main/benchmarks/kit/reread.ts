import type { Verdict } from '#shared/nouns/verdict'

/** A judgement's score by upstream's way of reading a judge. An imported one has been read already, and has no reply. */
export const reread = (
  { scorer, score, rationale }: Verdict,
  scoreOf: (judgeReply: string) => number,
): number => (scorer === 'file' ? (score ?? 0) : scoreOf(rationale))
