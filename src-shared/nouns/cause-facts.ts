import { listSome } from '../format'
import type { Fate } from './exposure'
import type { TurnRef } from './references'
import { DROP_REASONS } from './shown'
import type { Cause } from './verdict'

export const LURES = {
  intrusion: 'an intrusion option',
  trap: 'the trap',
  outdated: 'the outdated value',
} as const

/** The wrong answer that a question was built to draw. */
export interface Lure {
  kind: keyof typeof LURES
  answer: string
}

/** What became of one stretch of evidence. */
export type EvidenceFact = Fate & {
  /** As people read it: `Session 3, turns 2–4`, `1:05–1:12` or `The question's picture`. */
  where: string
  /** Where it starts. Null for the question's own media. */
  at: TurnRef | null
  /** Inferred from the benchmark's conventions rather than labelled by it. */
  isLikely: boolean
  /** Its place in what a retrieving memory ranked, from 1; null if it was not retrieved. */
  rank?: number | null
  /** For footage between frames: the frames on either side, as people read their times. */
  nearestFrames?: string[]
}

/** The stored facts behind a miss's cause. */
export interface CauseFacts {
  cause: Cause
  /** The other causes that apply, in order of precedence. */
  also: Cause[]
  /** Empty when it is not known, and for a refusal question, whose clues point to its lure. */
  evidence: EvidenceFact[]
  /** Ids of the missed answers that this one builds on, at any depth, nearest first. */
  wrongParents: string[]
  lure: Lure | null
  /** What is lacking, when the cause is `unknown`. */
  whyUnknown: string | null
}

const FORMS = { caption: 'a caption', summary: 'a summary', 'agent-memory': 'an agent’s memory' }

export function describeFate(fact: EvidenceFact): string {
  const rank =
    fact.rank === undefined ? '' : ` (${fact.rank ? `retrieval rank ${fact.rank}` : 'not retrieved'})`
  switch (fact.exposure) {
    case 'original':
      return `sent as the original${rank}`
    case 'derived':
      return `sent only as ${fact.writer ? `a model-written caption, by ${fact.writer}` : FORMS[fact.form]}${rank}`
    case 'unknown':
      return `not known to have been sent${rank}`
    case 'none': {
      if (fact.reason === 'not-recalled' && fact.rank === null) return 'not sent: not retrieved'
      if (fact.reason !== 'between-frames') return `not sent: ${DROP_REASONS[fact.reason]}${rank}`
      const nearest = fact.nearestFrames?.join(' and ')
      return `not sent: between the sampled frames${nearest ? ` (nearest at ${nearest})` : ''}`
    }
  }
}

export const describePlace = ({ where, isLikely }: EvidenceFact): string =>
  isLikely ? `${where} (likely evidence)` : where

export const describeLure = ({ kind, answer }: Lure): string => `It gave ${LURES[kind]}: ${answer}`

/** One line a fact, as plain text. */
export const describeCauseFacts = ({
  evidence,
  wrongParents,
  lure,
  also,
  whyUnknown,
}: CauseFacts): string[] =>
  [
    whyUnknown,
    ...evidence.map((fact) => `${describePlace(fact)}: ${describeFate(fact)}`),
    wrongParents.length > 0 && `It builds on a miss: ${listSome(wrongParents)}`,
    lure && describeLure(lure),
    also.length > 0 && `Also applies: ${also.join(', ')}`,
  ].filter((line) => typeof line === 'string')
