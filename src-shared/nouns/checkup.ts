/** A `warning` limits what can be done. A `fault` keeps work from being read or saved. */
export type Health = 'ok' | 'warning' | 'fault'

export interface Check {
  name: string
  state: Health
  summary: string
  details: string[]
  /** The summary's figures, for programs. */
  facts: Record<string, unknown>
}

/** What `memscope doctor` found. */
export interface Checkup {
  isHealthy: boolean
  checks: Check[]
}

/** As text, to paste into a report of a fault. */
export function describeCheckup({ checks }: Checkup): string {
  const width = Math.max(...checks.map(({ name }) => name.length)) + 2
  const line = (state: string, name: string, text: string) => state.padEnd(9) + name.padEnd(width) + text
  return checks
    .flatMap(({ name, state, summary, details }) => [
      line(state, name, summary),
      ...details.map((detail) => line('', '', detail)),
    ])
    .join('\n')
}
