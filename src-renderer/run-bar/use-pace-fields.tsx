import { useState } from 'react'
import { formatUsd } from '#shared/format'
import { DEFAULT_CONCURRENCY, pace } from '#shared/nouns/run'
import type { ListedRun } from '../api/types'
import { TextField } from '../ui/text-field'
import { numberIn, textOf, validate } from '../ui/validate'

/** The limits on one more stint of work. An empty field keeps what the run was launched with. */
export function usePaceFields({ config, costUsd }: ListedRun, calls: 'concurrency' | 'judgeConcurrency') {
  const [concurrency, setConcurrency] = useState('')
  const [cap, setCap] = useState('')
  const { value, problems } = validate(pace, { [calls]: numberIn(concurrency), maxCostUsd: numberIn(cap) })
  const fields = (
    <>
      <TextField
        label="Spending cap for the run"
        value={cap}
        placeholder={textOf(config.pace.maxCostUsd) || 'None'}
        hint={`In dollars. Spent so far: ${formatUsd(costUsd)}`}
        problem={problems.maxCostUsd}
        onChange={setCap}
      />
      <TextField
        label="Concurrency"
        value={concurrency}
        placeholder={textOf(config.pace[calls] ?? config.pace.concurrency ?? DEFAULT_CONCURRENCY)}
        hint="Calls in flight at once"
        problem={problems[calls]}
        onChange={setConcurrency}
      />
    </>
  )
  return { pace: value, fields }
}
