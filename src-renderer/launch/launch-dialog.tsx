import { useMutation, useQuery } from '@tanstack/react-query'
import { Play } from 'lucide-react'
import { useState } from 'react'
import type { Launch } from '#shared/nouns/run'
import { queryClient, trpc } from '../api/client'
import { useBenchmark, useDataset } from '../api/library'
import type { BenchmarkInfo, ListedDataset, ListedRun, Outputs } from '../api/types'
import type { View } from '../state/address'
import { openDataset, useLocation } from '../state/location'
import { Button } from '../ui/button'
import { Dialog } from '../ui/dialog'
import form from '../ui/form.module.css'
import { Notice } from '../ui/notice'
import { toast } from '../ui/toasts'
import { type Draft, draftOf, launchOf, maySpend } from './draft'
import { Forecast } from './forecast'
import { FormContext } from './form'
import styles from './launch-dialog.module.css'
import { Memories } from './memories'
import { Models } from './models'
import { rememberedDraft, rememberLaunch, unlaunched } from './remembered'
import { type Scope, Scopes } from './scopes'
import { Sections } from './sections'
import { settingsOfRun } from './settings-of-run'

interface LaunchDialogProps {
  view: View
  selectedIds?: string[]
  /** A run to start from. It is attached beside the new one, for comparison. */
  again?: ListedRun
  onClose: () => void
}

export function LaunchDialog({ view, selectedIds = [], again, onClose }: LaunchDialogProps) {
  const dataset = useDataset(view.dataset)
  const benchmark = useBenchmark(dataset?.benchmark)
  const choices = useQuery(trpc.launches.choices.queryOptions({ dataset: view.dataset }))
  // Asked once at each opening, so that a run in progress does not move the questions under the form.
  const shown = useQuery(trpc.launches.selection.queryOptions(view, { gcTime: 0 }))
  const error = choices.error ?? shown.error
  if (error) {
    return (
      <Dialog title="Nothing can be run" onClose={onClose}>
        <Notice tone="danger">{error.message}</Notice>
      </Dialog>
    )
  }
  if (!dataset || !benchmark || !choices.data || !shown.data) return null

  const isNarrowed = shown.data.count < dataset.questions
  const scopes = [
    selectedIds.length > 0 && {
      label: 'Selected',
      count: selectedIds.length,
      questionIds: selectedIds,
      pickedBy: shown.data.pickedBy,
    },
    isNarrowed && { label: again ? 'The same' : 'In view', ...shown.data },
    { label: 'All', count: dataset.questions },
  ].filter((scope) => scope !== false)
  return <Form {...{ dataset, benchmark, scopes, again, onClose }} choices={choices.data} />
}

interface FormProps extends Pick<LaunchDialogProps, 'again' | 'onClose'> {
  dataset: ListedDataset
  benchmark: BenchmarkInfo
  choices: Outputs['launches']['choices']
  /** The narrowest first. */
  scopes: Scope[]
}

function Form({ dataset, benchmark, choices, scopes, again, onClose }: FormProps) {
  const [draft, setDraft] = useState(() =>
    again ? draftOf(settingsOfRun(again, benchmark)) : rememberedDraft(dataset.id),
  )
  const [scopeLabel, setScope] = useState(scopes[0]?.label ?? '')
  const { where, questionIds, pickedBy } = scopes.find(({ label }) => label === scopeLabel) ?? {}
  const { value: launch, problems } = launchOf(draft, { dataset: dataset.name, where, questionIds, pickedBy })
  const launching = useMutation(trpc.runs.launch.mutationOptions({ meta: { showsOwnError: true } }))

  const change = (changed: Partial<Draft>) => {
    const next = { ...draft, ...changed }
    setDraft(next)
    if (!again) unlaunched.set(dataset.id, next)
    if (launching.isError) launching.reset()
  }
  const attach = async (runIds: number[], launched: Launch) => {
    rememberLaunch(dataset.id, launched)
    await queryClient.invalidateQueries(trpc.runs.list.queryFilter())
    const runs = [...(again ? [again.id] : []), ...runIds]
    openDataset(dataset.id, { runs: runs.slice(0, 2), where: where ?? '', tab: useLocation.getState().tab })
    if (runs.length > 2) toast(`Started ${runIds.length} runs, which take turns. The sidebar lists them all.`)
    onClose()
  }

  return (
    <Dialog
      title={again ? `Run ${again.name} again` : `Run on ${dataset.name}`}
      width={1080}
      onClose={onClose}
      footer={
        <>
          <Button variant="ghost" onClick={() => change(draftOf({}))}>
            Reset to defaults
          </Button>
          <div className={form.grow}>
            {launching.error && <Notice tone="danger">{launching.error.message}</Notice>}
          </div>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="primary"
            icon={Play}
            // A stray Enter must not spend money.
            autoFocus={!!launch && !maySpend(launch)}
            disabled={!launch}
            isBusy={launching.isPending || launching.isSuccess}
            onClick={() =>
              launch && launching.mutate(launch, { onSuccess: (runIds) => attach(runIds, launch) })
            }
          >
            Start
          </Button>
        </>
      }
    >
      <FormContext value={{ draft, problems, benchmark, choices, change }}>
        <div className={styles.panes}>
          <div className={form.scrolling}>
            <Scopes scopes={scopes} chosen={scopeLabel} onChange={setScope} />
            <Models />
            <Memories />
            <Sections />
          </div>
          <Forecast dataset={dataset.id} launch={launch} />
        </div>
      </FormContext>
    </Dialog>
  )
}
