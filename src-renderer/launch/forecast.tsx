import { skipToken, useQuery } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import type { Launch } from '#shared/nouns/run'
import { trpc, WHILE_EDITING } from '../api/client'
import { Segmented } from '../ui/field'
import { Notice } from '../ui/notice'
import { CommandView } from './command-view'
import { EstimateView } from './estimate-view'
import styles from './forecast.module.css'
import { useForm } from './form'
import { RequestView, type Wanted } from './request-view'

const SETTLE_MS = 300

const TABS = [
  { value: 'estimate', label: 'Estimate' },
  { value: 'request', label: 'Request' },
  { value: 'command', label: 'Command' },
] as const

/** What a launch would do. It calls no model. */
export function Forecast({ dataset, launch }: { dataset: number; launch: Launch | null }) {
  const [tab, setTab] = useState<(typeof TABS)[number]['value']>('estimate')
  const [wanted, setWanted] = useState<Wanted>({ position: 0 })
  const { problems } = useForm()
  const { settled, isSettling } = useSettledLaunch(launch)
  const plan = useQuery(trpc.launches.plan.queryOptions(settled ?? skipToken, WHILE_EDITING))
  const { outline, refusal } = plan.data ?? {}
  const accepted = outline && !plan.isPlaceholderData ? settled : null
  const estimates = useQuery(trpc.launches.estimate.queryOptions(accepted ?? skipToken, WHILE_EDITING))

  function content() {
    if (!launch) return <Notice>{whatIsMissing(Object.keys(problems))}</Notice>
    if (tab === 'command') return <CommandView launch={launch} />
    const error = plan.error ?? estimates.error
    if (error && !isSettling) return <Notice tone="danger">{error.message}</Notice>
    if (refusal && !isSettling && !plan.isPlaceholderData) return <Notice tone="warning">{refusal}</Notice>
    if (!outline) return null
    if (tab === 'request')
      return (
        accepted && (
          <RequestView {...{ dataset, wanted }} launch={accepted} plan={outline} onChange={setWanted} />
        )
      )
    return (
      <EstimateView
        plan={outline}
        // An estimate of other settings must not pass for this one's.
        estimates={isSettling || estimates.isPlaceholderData ? undefined : estimates.data}
        capUsd={launch.maxCostUsd}
        onShow={(example) => {
          setWanted(example)
          setTab('request')
        }}
      />
    )
  }

  return (
    <aside className={styles.forecast} aria-label="Before you start">
      <Segmented aria-label="Show" value={tab} options={TABS} onChange={setTab} />
      <div className={styles.content}>{content()}</div>
    </aside>
  )
}

function whatIsMissing(paths: string[]): string {
  if (paths.includes('memories')) return 'Choose at least one memory.'
  if (paths.includes('agent')) return 'Choose an agent. They are added in Settings.'
  if (paths.includes('judge.name')) return "Name the judge's model."
  if (paths.includes('embedder.name')) return 'Name the embedding model.'
  if (paths.includes('summariser.name')) return 'Name the model that writes the note.'
  if (paths.includes('captioner.name')) return 'Name the model that writes the captions.'
  return paths.some((path) => path.endsWith('.name')) ? 'Name the model.' : 'Mend the fields that are marked.'
}

/** The launch as it stood when the typing last stopped. */
function useSettledLaunch(launch: Launch | null) {
  const [settled, setSettled] = useState(launch)
  const isSettling = JSON.stringify(launch) !== JSON.stringify(settled)
  useEffect(() => {
    if (!isSettling) return
    const timer = setTimeout(setSettled, SETTLE_MS, launch)
    return () => clearTimeout(timer)
  }, [launch, isSettling])
  return { settled, isSettling }
}
