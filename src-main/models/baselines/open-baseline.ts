import { UserError } from '#shared/errors'
import { isNoModel } from '#shared/nouns/memory'
import type { ModelSpec } from '#shared/nouns/model'
import { type Completion, type Model, ModelError } from '../model'
import { answerByOverlap } from './lexical'
import type { Task } from './passages'
import { answerAtRandom } from './random'

const BASELINES = new Map<string, (task: Task, seed: number) => string>([
  ['lexical', answerByOverlap],
  ['random', answerAtRandom],
])

const completion = (text: string): Completion => ({ text, reasoning: null, isTruncated: false, usage: null })

export function openBaseline(spec: ModelSpec): Model {
  if (isNoModel(spec)) return { complete: async () => completion('') }
  const answer = BASELINES.get(spec.name)
  if (!answer) {
    const known = [...BASELINES.keys()].map((name) => `baseline/${name}`).join(' or ')
    throw new UserError('usage', `There is no baseline called "${spec.name}". Use ${known}.`)
  }
  return {
    async complete({ task }, signal) {
      signal.throwIfAborted()
      if (!task) {
        throw new ModelError(
          `baseline/${spec.name} cannot judge replies. Choose a language model as the judge.`,
          {
            action: 'pause',
            kind: 'error',
          },
        )
      }
      return completion(answer(task, spec.seed ?? 0))
    },
  }
}
