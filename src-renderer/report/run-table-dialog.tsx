import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { groupBy } from '#shared/collections'
import { isProbe } from '#shared/nouns/probe'
import { RUN_TABLE_FORMATS, type RunTableFormat } from '#shared/nouns/report'
import { client, trpc } from '../api/client'
import { useDataset } from '../api/library'
import type { ListedRun } from '../api/types'
import { Checkbox, CheckGroup } from '../ui/field'
import { FileDialog } from './file-dialog'
import { FormatField } from './format-field'

/** The runs of `dataset` come first, ticked. Lines keep the order of the list. */
export function RunTableDialog({ dataset, onClose }: { dataset: number; onClose: () => void }) {
  const { data: listed = [] } = useQuery(trpc.runs.list.queryOptions())
  const [format, setFormat] = useState<RunTableFormat>('html')
  const [ticks, setTicks] = useState<Record<number, boolean>>({})
  const byDataset = [
    ...groupBy(
      listed.filter((run) => !isProbe(run)),
      ({ datasetId }) => datasetId,
    ),
  ].sort(([a], [b]) => Number(b === dataset) - Number(a === dataset))
  const isChosen = ({ id, datasetId }: ListedRun) => ticks[id] ?? datasetId === dataset
  const runs = byDataset.flatMap(([, own]) => own.filter(isChosen).map(({ id }) => id))
  return (
    <FileDialog
      title="Table of runs"
      description="Whole runs on any datasets, with intervals, n and cost"
      request={runs.length ? { runs, format } : null}
      hint={listed.length ? 'Choose at least one run.' : 'There is no run yet.'}
      write={client.exports.table.mutate}
      onClose={onClose}
    >
      <FormatField formats={RUN_TABLE_FORMATS} value={format} onChange={setFormat} />
      {byDataset.map(([id, own]) => (
        <CheckGroup key={id} label={<DatasetName id={id} />}>
          {own.map((run) => (
            <Checkbox
              key={run.id}
              checked={isChosen(run)}
              onChange={(isOn) => setTicks({ ...ticks, [run.id]: isOn })}
            >
              {run.name}
            </Checkbox>
          ))}
        </CheckGroup>
      ))}
    </FileDialog>
  )
}

const DatasetName = ({ id }: { id: number }) => useDataset(id)?.name
