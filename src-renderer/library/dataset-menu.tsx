import { ChartBar, FolderInput, PencilLine, RefreshCw, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { client } from '../api/client'
import type { ListedDataset } from '../api/types'
import { CommandItems } from '../commands/command-items'
import { useCommands } from '../commands/registry'
import { openDataset, useLocation } from '../state/location'
import { ManageMenu } from './manage-menu'
import { RelocateDialog } from './relocate-dialog'
import { RemoveDatasetDialog } from './remove-dataset-dialog'
import { RenameDialog } from './rename-dialog'
import { useReindex } from './use-reindex'

export function DatasetMenu({
  dataset,
  isInSidebar = false,
}: {
  dataset: ListedDataset
  isInSidebar?: boolean
}) {
  const { id, name } = dataset
  const [dialog, setDialog] = useState<'rename' | 'relocate' | 'remove' | null>(null)
  const reindex = useReindex()
  const close = () => setDialog(null)
  const actions = [
    ...(isInSidebar
      ? [{ title: 'Overview and audit', icon: ChartBar, run: () => openDataset(id, { tab: 'overview' }) }]
      : []),
    { title: 'Rename…', icon: PencilLine, run: () => setDialog('rename') },
    { title: 'Re-index', icon: RefreshCw, run: () => reindex.mutate({ dataset: id }) },
    { title: 'Relocate…', icon: FolderInput, run: () => setDialog('relocate') },
    { title: 'Remove…', icon: Trash2, run: () => setDialog('remove') },
  ]
  const isOpen = useLocation((location) => location.dataset === id)
  useCommands('This dataset', isInSidebar && isOpen ? actions : [])
  return (
    <>
      <ManageMenu name={name}>
        <CommandItems commands={actions} />
      </ManageMenu>
      {dialog === 'rename' && (
        <RenameDialog
          name={name}
          rename={(name) => client.library.renameDataset.mutate({ dataset: id, name })}
          onClose={close}
        />
      )}
      {dialog === 'relocate' && <RelocateDialog dataset={dataset} onClose={close} />}
      {dialog === 'remove' && <RemoveDatasetDialog dataset={dataset} onClose={close} />}
    </>
  )
}
