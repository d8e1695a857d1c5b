import type { EvidencePointer } from './evidence'
import type { MediaPart } from './history'

export interface Option {
  letter: string
  /** Empty when the option is only a picture. */
  text: string
  image?: MediaPart
  /** What the option stands for in the benchmark's design, such as `intrusion`. Never shown to a model. */
  role?: string
}

export interface Gold {
  /** The option's letter when the question has options. */
  answer: string
  /** Other wordings that are just as right. */
  alternatives?: string[]
  /** The right reply is to say that the history does not hold the answer. */
  isRefusal?: boolean
  /** `answer` describes a good reply instead of being one, so only a judge can apply it. */
  isRubric?: boolean
  /** The wrong answer that the question was built to draw: a trap or an outdated value. */
  lure?: string
}

export interface Parent {
  id: string
  /** `answer` builds on the model's earlier reply; `episodic` only returns to an earlier question's scene. */
  kind: 'answer' | 'episodic'
}

/** Every question has a `type` facet, holding the benchmark's own category name. */
export type Facets = { type: string } & Record<string, string | string[]>

export interface Question {
  id: string
  historyId: string
  text: string
  /** Pictures or recordings that belong to the question itself. */
  media?: MediaPart[]
  options?: Option[]
  /** Null when the benchmark withholds its answers. */
  gold: Gold | null
  /** Null when it is not known; empty when it is known that there is none. */
  evidence: EvidencePointer[] | null
  facets: Facets
  /** When the question is asked, as the benchmark writes it. */
  date?: string
  /** On the history's clock. Nothing after it may reach a model. */
  cutoffMs?: number
  /** Questions of one dialogue are asked in the dataset's order, each seeing the earlier exchanges. */
  dialogueId?: string
  parents?: Parent[]
  /** The same question under other conditions; each label names the twin's condition. Never shown to a model. */
  twins?: { id: string; label: string }[]
  /** Its place in its file, from 0 and counting skipped rows, where the authors' logs know it by that alone. */
  fileRow?: number
  /** Whatever else the benchmark's prompt needs. A model may see all of it. */
  promptFields?: Record<string, string>
}

/** An answer as people read it: a letter comes with its option's text. */
export function describeAnswer(options: Option[] | undefined, answer: string): string {
  const text = options?.find((option) => option.letter === answer)?.text
  return text ? `${answer}. ${text}` : answer
}

/** With the other answers that are just as right. */
export const describeGold = (options: Option[] | undefined, { answer, alternatives = [] }: Gold): string =>
  [answer, ...alternatives].map((one) => describeAnswer(options, one)).join(' or ')
