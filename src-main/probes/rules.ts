import { unique } from '#shared/collections'
import type { EvidencePointer } from '#shared/nouns/evidence'
import { type History, isCue, isMedia } from '#shared/nouns/history'
import { isNoModel, type MemoryName, settingsOf } from '#shared/nouns/memory'
import { memoryTemplatesOf } from '#shared/nouns/memory-templates'
import type { ProbeName } from '#shared/nouns/probe'
import type { Question } from '#shared/nouns/question'
import type { RunConfig } from '#shared/nouns/run'
import type { DatasetIndex } from '../library/dataset-index'

export interface Subject {
  index: DatasetIndex
  config: RunConfig
  /** The chosen misses and correct answers. */
  questions: Question[]
  /** The evidence that the researcher marked, by question. */
  marked: Map<string, EvidencePointer[]>
  /** The turns before a question in its dialogue. */
  earlierThan(question: Question): Question[]
}

interface Rule {
  /** The one thing that the probe changes. */
  change(config: RunConfig, marked: Subject['marked']): Partial<RunConfig>
  /** Why it cannot apply to this run at all. */
  obstacle(subject: Subject): string | false
  fits(question: Question, subject: Subject): boolean
  /** Completes "It is for questions …". */
  needs: string
}

const hasCaptions = ({ sessions }: History) =>
  sessions.some(({ turns }) =>
    turns.some(({ parts }) => parts.some((part) => isCue(part) || (isMedia(part) && part.caption))),
  )

/** The old memory's settings go with it, or its models would still be opened and priced. A captioner stays. */
function withMemory(memory: MemoryName, config: RunConfig): Partial<RunConfig> {
  const kept: string[] = memoryTemplatesOf([memory], !!config.captioner)
  const wordings = Object.entries(config.memoryTemplates ?? {}).filter(([name]) => kept.includes(name))
  return {
    ...Object.fromEntries(settingsOf([config.memory]).map((name) => [name, undefined])),
    memory,
    agentVersion: undefined,
    markedEvidence: undefined,
    memoryTemplates: wordings.length ? Object.fromEntries(wordings) : undefined,
    editedTemplates: config.editedTemplates.filter((name) => name in config.templates || kept.includes(name)),
  }
}

const lacksModel = ({ model }: RunConfig) =>
  isNoModel(model) && 'The run has no model that could answer without its memory.'

export const PROBE_RULES: Record<ProbeName, Rule> = {
  'evidence-only': {
    change: (config, marked) => ({
      ...withMemory('evidence', config),
      markedEvidence: Object.fromEntries(marked),
    }),
    obstacle: ({ config }) =>
      (config.memory === 'evidence' && 'The run already showed only the evidence.') || lacksModel(config),
    // A refusal question's clues point to its lure. An earlier turn without evidence would fail, and this one with it.
    fits: (question, { config, marked, earlierThan }) =>
      !question.gold?.isRefusal &&
      (!!question.evidence?.length || marked.has(question.id)) &&
      (config.oracleHistory || earlierThan(question).every(({ id, evidence }) => evidence || marked.has(id))),
    needs: 'that can be answered, and whose evidence the benchmark publishes or you have marked',
  },

  'no-history': {
    // Gold answers to earlier turns would tell of the history.
    change: (config) => ({ ...withMemory('none', config), oracleHistory: false }),
    obstacle: ({ config }) =>
      (config.memory === 'none' && 'The run already showed no history.') || lacksModel(config),
    // With nothing to go on, refusing is right by default.
    fits: ({ gold }) => !gold?.isRefusal,
    needs: 'that can be answered',
  },

  captions: {
    change: () => ({ input: 'captions' }),
    obstacle({ index, config, questions }) {
      if (config.input === 'captions') return 'Captions already stand in for the media.'
      if (config.memory === 'none') return 'The run showed no history.'
      if (config.memory === 'zoom') return 'The zoom memory works on frames, not on captions.'
      if (config.captioner) return false
      const isCaptioned =
        index.benchmark.protocol.inputs.includes('captions') &&
        index.dataset.media.total > 0 &&
        unique(questions.map(({ historyId }) => historyId)).some((id) => hasCaptions(index.history(id)))
      return !isCaptioned && 'These histories have no media with captions.'
    },
    fits: ({ id }, { index }) => index.get(id).has.length > 0,
    needs: 'that rest on a picture, audio or video',
  },

  'oracle-history': {
    change: () => ({ oracleHistory: true }),
    obstacle: ({ config }) => config.oracleHistory && 'The run already had gold answers for its history.',
    fits(question, { earlierThan }) {
      const earlier = earlierThan(question)
      return earlier.length > 0 && earlier.every(({ gold }) => gold)
    },
    needs: 'that follow others in a dialogue',
  },
}
