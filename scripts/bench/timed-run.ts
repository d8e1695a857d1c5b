import { type Measurement, measure, memscopeCommand } from './measure'
import { type Traffic, withModelServer } from './model-server'

interface Setting {
  flags?: string[]
  delayMs?: number
  env?: NodeJS.ProcessEnv
  /** A run that did less than this would only seem fast. */
  expected: Pick<Traffic, 'requests' | 'pictures'>
}

/** Times `memscope run` against a loopback server. No reply comes from the cache. */
export async function timedRun(
  workspace: string,
  dataset: string,
  { flags = [], delayMs = 0, env, expected }: Setting,
): Promise<Measurement & { traffic: Traffic }> {
  const run = await withModelServer(delayMs, (baseUrl) => {
    const model = ['--model', 'compatible/bench', '--base-url', baseUrl, '--no-cache']
    return measure(memscopeCommand(workspace, 'run', dataset, ...model, ...flags), env)
  })
  const { requests, pictures } = run.traffic
  if (requests === expected.requests && pictures === expected.pictures) return run
  throw new Error(
    `The run of ${dataset} sent ${requests} requests with ${pictures} pictures, not ${expected.requests} with ${expected.pictures}.`,
  )
}
