import type { MediaPart } from '#shared/nouns/history'
import type { Outcome } from '#shared/nouns/verdict'

/** One question with what each run made of it, worded and cut to size, ready for any format. */
export interface Case {
  id: string
  /** Its type, date and tags. */
  about: string
  question: Passage
  options: Passage[]
  gold: string
  answers: Answer[]
  evidence: { place: string; passage: Passage }[]
  /** Why there is no evidence, where it came from, or how much more there is. */
  evidenceNote: string | null
}

export interface Answer {
  label: string
  outcome: Outcome | 'not asked'
  /** Its cause and error tags. */
  badges: string[]
  reply: string
  /** How it was scored, the facts behind its cause, and the researcher's note. */
  facts: string[]
  /** Null unless the model was sent frames. */
  frames: { summary: string; choice: string; exhibits: Exhibit[] } | null
}

export type Passage = (string | Exhibit)[]

/** A picture, a recording, or a piece of a video. Times count from the start of the file. */
export interface Exhibit {
  part: MediaPart
  /** Such as "video, 0:05 to 0:12". Never the file's. */
  name: string
  caption?: string
  /** The moment of a video that stands for it. */
  stillMs?: number
  clip?: { startMs: number; endMs: number }
  isEvidence?: boolean
}

export const exhibitsOf = ({ question, options, evidence, answers }: Case): Exhibit[] =>
  [
    question,
    ...options,
    ...evidence.map(({ passage }) => passage),
    ...answers.map(({ frames }) => frames?.exhibits ?? []),
  ]
    .flat()
    .filter((piece) => typeof piece !== 'string')
