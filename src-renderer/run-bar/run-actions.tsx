import { useMutation } from '@tanstack/react-query'
import { Ellipsis, Gauge, Gavel, Pause, Play, Repeat, RotateCw, Square } from 'lucide-react'
import { useState } from 'react'
import { isImported } from '#shared/nouns/imported-run'
import { trpc } from '../api/client'
import { useBenchmark, useDataset } from '../api/library'
import type { Inputs, ListedRun } from '../api/types'
import { LaunchDialog } from '../launch/launch-dialog'
import { Button, IconButton } from '../ui/button'
import { Menu, MenuItem } from '../ui/menu'
import { Tooltip } from '../ui/tooltip'
import { JudgeDialog } from './judge-dialog'
import { RETRY_MEANING, ResumeDialog } from './resume-dialog'

type Work = Inputs['runs']['resume']['work']

export function RunActions({ run }: { run: ListedRun }) {
  const [dialog, setDialog] = useState<Work | 'judge' | 'again' | null>(null)
  const benchmark = useBenchmark(useDataset(run.datasetId)?.benchmark)
  const resuming = useMutation(trpc.runs.resume.mutationOptions())
  const { counts, total } = run.standing
  const failures = run.asked.failed + run.asked['judge-failed']
  const hasReplies = counts.failed + counts.pending < total || run.judgings.length > 0
  const isIdle = !run.activity
  const hasModel = !isImported(run.config)
  const needsAsking = run.hasDatasetChanged || run.config.pace.maxCostUsd !== undefined
  const resume = (work: Work) => ({
    disabled: resuming.isPending,
    onClick: () => (needsAsking ? setDialog(work) : resuming.mutate({ run: run.id, work })),
  })
  const onClose = () => setDialog(null)

  return (
    <>
      <StopButtons run={run} />
      {isIdle && hasModel && run.hasWorkLeft && (
        <Button size="small" icon={Play} {...resume('pending')}>
          Resume
        </Button>
      )}
      {isIdle && hasModel && failures > 0 && (
        <Tooltip content={RETRY_MEANING}>
          <Button size="small" icon={RotateCw} {...resume('unfinished')}>
            Retry failed
          </Button>
        </Tooltip>
      )}
      {isIdle && hasReplies && benchmark?.hasJudge && (
        <Button variant="ghost" size="small" icon={Gavel} onClick={() => setDialog('judge')}>
          Judge…
        </Button>
      )}
      {hasModel && (
        <Menu trigger={<IconButton size="small" icon={Ellipsis} label={`More for ${run.name}`} />}>
          <MenuItem icon={Repeat} onSelect={() => setDialog('again')}>
            Run again with changes…
          </MenuItem>
          {isIdle && run.hasWorkLeft && (
            <MenuItem icon={Gauge} onSelect={() => setDialog('pending')}>
              Resume with other limits…
            </MenuItem>
          )}
        </Menu>
      )}

      {dialog === 'again' && (
        <LaunchDialog
          view={{ dataset: run.datasetId, runs: [run.id], where: '' }}
          again={run}
          onClose={onClose}
        />
      )}
      {dialog === 'judge' && benchmark && <JudgeDialog {...{ run, benchmark, onClose }} />}
      {(dialog === 'pending' || dialog === 'unfinished') && (
        <ResumeDialog {...{ run, onClose }} work={dialog} />
      )}
    </>
  )
}

function StopButtons({ run: { id, activity } }: { run: ListedRun }) {
  const { mutate } = useMutation(trpc.runs.stop.mutationOptions())
  if (!activity || activity.state === 'elsewhere') return null
  return (
    <>
      <Tooltip content="Lets the calls in flight finish, and starts no more">
        <Button
          size="small"
          icon={Pause}
          isBusy={activity.state === 'stopping'}
          onClick={() => mutate({ run: id, how: 'pause' })}
        >
          Pause
        </Button>
      </Tooltip>
      <Tooltip content="Gives up the calls in flight. The run can still be resumed">
        <Button size="small" icon={Square} onClick={() => mutate({ run: id, how: 'cancel' })}>
          Cancel
        </Button>
      </Tooltip>
    </>
  )
}
