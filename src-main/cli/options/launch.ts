import { Option } from '@commander-js/extra-typings'
import { messageOf, UserError } from '#shared/errors'
import { NO_MODEL } from '#shared/nouns/memory'
import { PROVIDERS } from '#shared/nouns/model'
import { DEFAULT_CONCURRENCY, INPUTS, type Launch, launchRequest, type Pace, pace } from '#shared/nouns/run'
import { readText } from '../../files/utf8-chunks'
import { memoryFrom, withMemoryOptions } from './memory'
import { type Base, modelName, price, sideModel } from './model'
import { assignments, collect, decimal, integer, WHERE } from './values'

export const withPaceOptions = <Args extends unknown[], Options extends Record<string, unknown>>(
  command: Base<Args, Options>,
) =>
  command
    .option('--concurrency <n>', `calls in flight at once (default: ${DEFAULT_CONCURRENCY})`, integer)
    .option('--judge-concurrency <n>', "the judge's (default: the same)", integer)
    .option('--max-cost <usd>', 'pause a run before it can cost more', decimal)
    .option('--no-cache', 'call the model even for replies that are stored')

export const withJudgeOptions = <Args extends unknown[], Options extends Record<string, unknown>>(
  command: Base<Args, Options>,
) =>
  command
    .option('--judge <provider/model>', 'scores the replies, where the benchmark has a judge')
    .option('--judge-base-url <url>')
    .option('--judge-max-output-tokens <n>', 'raise it for a judge that thinks', integer)
    .option('--judge-price <in,out>', 'dollars a million tokens')
    .option('--template <name=file>', 'your wording for a template of the benchmark or the memory', collect)

export const withLaunchOptions = (command: Base<[string], Record<never, never>>) =>
  withPaceOptions(
    withJudgeOptions(
      withMemoryOptions(command)
        .option(
          '--model <provider/model>',
          `may be repeated, or left out to only retrieve or for an agent that answers; providers: ${PROVIDERS.join(', ')}`,
          collect,
        )
        .option('--base-url <url>', 'the address of a compatible server')
        .option('--name <run>')
        .option(...WHERE)
        .option('--sample <n>', 'a random sample that keeps the proportions of a facet', integer)
        .option('--sample-by <facet>', 'default: type')
        .option('--sample-seed <n>', 'default: 0', integer)
        .option('--limit <n>', 'only the first n', integer)
        .option('--shard <i/n>', 'part i of n, counted from 1; dialogues stay whole')
        .option('--context-tokens <n>', 'the most a prompt may hold; the recent memory fills it', integer)
        .addOption(new Option('--input <input>', "default: the benchmark's").choices(Object.keys(INPUTS)))
        .option('--frames <n>', 'taken from the video', integer)
        .addOption(
          new Option(
            '--when-unfit <what>',
            'for missing media or an oversized prompt (default: fail)',
          ).choices(['fail', 'trim']),
        )
        .option('--oracle-history', "in dialogues, gold answers replace the model's earlier replies")
        .option('--option <name=value>', "one of the benchmark's own switches", collect)
        .option('--temperature <t>', "default: the benchmark's", decimal)
        .option('--max-output-tokens <n>', "default: the benchmark's", integer)
        .option('--seed <n>', "the model's", integer)
        .addOption(new Option('--thinking <switch>').choices(['on', 'off']))
        .addOption(
          new Option('--audio-form <form>', 'how a compatible server takes audio').choices([
            'input_audio',
            'audio_url',
          ]),
        )
        .option('--extra-body <json>', 'more fields for each request')
        .option('--price <in,out>', 'dollars a million tokens')
        .option('--repeats <n>', 'runs of the same settings, for a mean and a spread', integer),
    ),
  )

type LaunchFlags = ReturnType<ReturnType<typeof withLaunchOptions>['opts']>
type JudgeFlags = Pick<LaunchFlags, 'judge' | 'judgeBaseUrl' | 'judgeMaxOutputTokens' | 'judgePrice'>

/** Left to pass, these would pay for a run on every question. */
function refuseStrayFlags(flags: LaunchFlags): void {
  if (flags.sample === undefined && (flags.sampleBy ?? flags.sampleSeed) !== undefined)
    throw new UserError('usage', '--sample-by and --sample-seed need --sample N.')
}

export function launchFrom(dataset: string, flags: LaunchFlags): Launch {
  refuseStrayFlags(flags)
  const { baseUrl, temperature, maxOutputTokens, seed, thinking, audioForm } = flags
  const settings = {
    temperature,
    maxOutputTokens,
    seed,
    thinking,
    audioForm,
    extraBody: json(flags.extraBody),
    price: price(flags.price),
  }
  const [index, count] = flags.shard?.split('/').map(Number) ?? []
  return launchRequest.parse({
    ...flags,
    ...paceFrom(flags),
    dataset,
    models: (flags.model?.map(modelName) ?? [NO_MODEL]).map((model) => ({
      ...model,
      ...settings,
      baseUrl: model.provider === 'baseline' ? undefined : baseUrl,
    })),
    ...memoryFrom(flags),
    judge: judgeFrom(flags),
    sample:
      flags.sample === undefined
        ? undefined
        : { size: flags.sample, seed: flags.sampleSeed, by: flags.sampleBy },
    shard: flags.shard === undefined ? undefined : { index, count },
    options: Object.fromEntries(assignments('--option', flags.option)),
    templates: templatesFrom(flags.template),
  })
}

export const paceFrom = (
  flags: Pick<LaunchFlags, 'concurrency' | 'judgeConcurrency' | 'maxCost' | 'cache'>,
): Pace => pace.parse({ ...flags, maxCostUsd: flags.maxCost, skipCache: flags.cache ? undefined : true })

export const judgeFrom = (flags: JudgeFlags) => sideModel('judge', flags)

/** Editors end a file with a line break, which is no part of the wording. */
export const templatesFrom = (given: string[] | undefined): Record<string, string> =>
  Object.fromEntries(
    assignments('--template', given).map(([name, file]) => [name, readText(file).replace(/\n$/, '')]),
  )

function json(text: string | undefined): unknown {
  try {
    return text === undefined ? undefined : JSON.parse(text)
  } catch (error) {
    throw new UserError('usage', `--extra-body takes a JSON object (${messageOf(error)}).`)
  }
}
