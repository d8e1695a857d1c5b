import { evidenceTurns } from '#shared/nouns/evidence'
import type { History, MediaPart, Part } from '#shared/nouns/history'
import { letteringOf, optionIdentity } from '#shared/nouns/lettering'
import type { Question } from '#shared/nouns/question'
import { turnsOf } from '#shared/nouns/references'
import { shortHash } from '../files/hash'
import { evidenceReach } from './evidence-position'
import type { IndexedQuestion } from './index-schema'

export const ownMedia = ({ media = [], options = [] }: Question): MediaPart[] => [
  ...media,
  ...options.flatMap(({ image }) => image ?? []),
]

/** Works out what the index knows of a question beyond what its benchmark says. */
export function describeQuestion(question: Question, history: History, historyHash: string): IndexedQuestion {
  const { text, media, options, date, cutoffMs, promptFields, evidence } = question
  const turns = turnsOf(history)
  const withEvidence = evidence && evidenceTurns(history, evidence)
  const lastSession =
    turns.findLast(({ turn }) => (turn.startMs ?? 0) <= (cutoffMs ?? Infinity))?.at.session ?? 0
  const lastEvidence = withEvidence?.at(-1)
  // A week of stills has 160,000 parts, too many to gather into a list for each question.
  const kinds = new Set<Part['kind']>(ownMedia(question).map(({ kind }) => kind))
  for (const { turn } of withEvidence ?? turns) for (const { kind } of turn.parts) kinds.add(kind)
  return {
    question,
    questionHash: shortHash(
      JSON.stringify([text, media, options?.map(optionIdentity).sort(), date, cutoffMs, promptFields]),
    ),
    historyHash,
    keyHash: keyHashOf(question),
    has: [...kinds].filter((kind) => kind !== 'text'),
    sizes: {
      sessions: history.sessions.length,
      turns: turns.length,
      evidence: withEvidence?.length ?? null,
      distance: lastEvidence ? lastSession - lastEvidence.at.session : null,
    },
    evidenceReach: withEvidence && evidenceReach(question, turns, withEvidence),
  }
}

export const keyHashOf = (question: Question): string =>
  shortHash(JSON.stringify([question.gold, letteringOf(question)]))
