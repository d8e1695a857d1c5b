import { skipToken, useMutation, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { isImported } from '#shared/nouns/imported-run'
import type { ProbeName } from '#shared/nouns/probe'
import { DEFAULT_PROBE_SAMPLE, probeRequest } from '#shared/nouns/probe-request'
import { trpc, WHILE_EDITING } from '../api/client'
import type { ListedRun } from '../api/types'
import type { Target } from '../selection/targets'
import { navigate } from '../state/location'
import { Segmented } from '../ui/field'
import form from '../ui/form.module.css'
import { FormDialog } from '../ui/form-dialog'
import { Notice, Notices } from '../ui/notice'
import { TextField } from '../ui/text-field'
import { numberIn, textOf, validate } from '../ui/validate'
import { Offers } from './offers'
import { Price } from './price'
import { useStandIns } from './use-stand-ins'

interface ProbeDialogProps {
  run: ListedRun
  targets: Target[]
  onClose: () => void
}

export function ProbeDialog({ run, targets: initialTargets, onClose }: ProbeDialogProps) {
  // What was priced is what is run, even if the view changes behind the dialog.
  const [targets] = useState(initialTargets)
  const [aim, setAim] = useState(targets.find(({ kind }) => kind !== 'question')?.kind ?? 'question')
  // A probe that comes to apply starts ticked.
  const [ticks, setTicks] = useState<Partial<Record<ProbeName, boolean>>>({})
  const [typed, setTyped] = useState({ sampleSize: '', sampleSeed: '', maxCostUsd: '' })
  const standIns = useStandIns(run)
  const { value: request, problems } = validate(probeRequest, {
    run: run.id,
    questionIds: targets.find(({ kind }) => kind === aim)?.ids,
    ...Object.fromEntries(Object.entries(typed).map(([name, text]) => [name, numberIn(text)])),
    ...standIns.specs,
  })
  const survey = useQuery(trpc.probes.offers.queryOptions(request ?? skipToken, WHILE_EDITING))
  const { offers = [], notices = [], refusal } = survey.data ?? {}
  const probes = offers.flatMap(({ probe, whyNot }) => (whyNot || ticks[probe] === false ? [] : probe))
  const wanted = request && probes.length && !survey.isPlaceholderData ? { ...request, probes } : null
  const price = useQuery(trpc.probes.estimate.queryOptions(wanted ?? skipToken, WHILE_EDITING))
  const isPriced = price.isSuccess && !price.isPlaceholderData
  const launching = useMutation(
    trpc.probes.launch.mutationOptions({
      meta: { showsOwnError: true },
      onSuccess() {
        navigate({ tab: 'summary' })
        onClose()
      },
    }),
  )
  const field = (name: keyof typeof typed) => ({
    value: typed[name],
    problem: problems[name],
    onChange: (text: string) => setTyped({ ...typed, [name]: text }),
  })
  const error = refusal ?? survey.error?.message ?? price.error?.message

  return (
    <FormDialog
      title={`Probe ${run.name}`}
      description={
        isImported(run.config)
          ? 'This run was imported, so choose the model that is to answer its misses again.'
          : 'Asks the misses again with one thing changed. The model, the prompts and the judge stay the same.'
      }
      action="Probe"
      width={640}
      status={launching}
      onSubmit={wanted && isPriced ? () => launching.mutate(wanted) : null}
      onClose={onClose}
    >
      <div>
        <Segmented
          aria-label="Questions"
          value={aim}
          options={targets.map(({ kind, label }) => ({ value: kind, label }))}
          onChange={setAim}
        />
      </div>
      {standIns.fields(problems)}
      <Offers
        offers={offers}
        ticked={probes}
        isLoading={survey.isLoading}
        onTick={(probe, isOn) => setTicks({ ...ticks, [probe]: isOn })}
      />
      <div className={form.columns}>
        <TextField
          label="Correct answers to sample"
          placeholder={textOf(DEFAULT_PROBE_SAMPLE)}
          hint="They show what a probe breaks"
          {...field('sampleSize')}
        />
        <TextField label="Seed of the sample" placeholder="0" {...field('sampleSeed')} />
        <TextField
          label="Spending cap"
          placeholder={textOf(run.config.pace.maxCostUsd) || 'None'}
          hint="In dollars, for each run"
          {...field('maxCostUsd')}
        />
      </div>
      <Notices messages={notices} />
      {error ? (
        <Notice tone="danger">{error}</Notice>
      ) : (
        probes.length > 0 && <Price estimates={price.data} isCurrent={isPriced} />
      )}
    </FormDialog>
  )
}
