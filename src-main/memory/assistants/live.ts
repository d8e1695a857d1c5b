import { sharedWork } from '#main/basics/shared-work'
import type { RunConfig } from '#shared/nouns/run'
import { Caller } from '../../calls/caller'
import type { Purpose } from '../../calls/ledger'
import { Line } from '../../calls/line'
import { cacheKey } from '../../calls/reply-cache'
import type { CallSetting } from '../../calls/setting'
import type { Completion } from '../../models/model'
import { type Assistants, type Errand, RecallError } from '../memory'
import { Embedder } from './embedder'
import { assistantsOf, cacheUseFor, sampleOf, saysSomething } from './errands'

const KEPT_REPLIES = 50_000

/** The memory's models in a run. Opening them contacts nobody, and shows at once if a key is missing. */
export async function openAssistants(
  setting: CallSetting,
  config: RunConfig,
  concurrency: number,
): Promise<Assistants & { close(): void }> {
  const lines = new Map(
    [...assistantsOf(config)].map(([purpose, spec]) => [
      purpose,
      new Line(
        { ...setting, cache: cacheUseFor(purpose, config, setting.cache) },
        purpose,
        spec,
        concurrency,
      ),
    ]),
  )
  const callers = new Map<Purpose, Caller>()
  for (const [purpose, line] of lines)
    if (purpose !== 'embedding') callers.set(purpose, await Caller.open(line))
  const embedding = lines.get('embedding')
  const embedder = embedding && (await Embedder.open(embedding))
  const once = sharedWork<Completion>(KEPT_REPLIES)

  async function call(caller: Caller, errand: Errand): Promise<Completion> {
    const result = await caller.call(sampleOf(errand, config), errand, saysSomething)
    const who = `The ${errand.purpose} model`
    if ('failure' in result) throw new RecallError(result.failure, who)
    if (saysSomething(result)) return result
    const why = result.isTruncated ? ' It reached its output limit, perhaps by thinking.' : ''
    throw new RecallError({ kind: 'error', message: `It wrote nothing.${why}` }, who)
  }

  return {
    isDryRun: false,
    ask(errand) {
      const [line, caller] = [lines.get(errand.purpose), callers.get(errand.purpose)]
      if (!line || !caller) throw new Error(`The run has no ${errand.purpose} model.`)
      return once(cacheKey(line.spec, errand.messages, sampleOf(errand, config)), () => call(caller, errand))
    },
    embed(texts) {
      if (!embedder) throw new Error('The run has no embedding model.')
      return embedder.embed(texts)
    },
    close: () => embedder?.close(),
  }
}
