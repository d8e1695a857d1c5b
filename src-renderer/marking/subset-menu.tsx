import { ClipboardPaste, Copy, FileDown, ListPlus } from 'lucide-react'
import { useState } from 'react'
import { plural } from '#shared/format'
import type { ListedDataset } from '../api/types'
import { CommandItems } from '../commands/command-items'
import { type Command, useCommands } from '../commands/registry'
import type { Target } from '../selection/targets'
import { IconButton } from '../ui/button'
import { copyText } from '../ui/clipboard'
import { Menu, MenuLabel } from '../ui/menu'
import { saveFile } from '../ui/save-file'
import { writeIdList } from './id-list'
import { PasteIdsDialog } from './paste-ids-dialog'
import { SaveSubsetDialog } from './save-subset-dialog'

/** Acts on the selection, or on the view when nothing is selected. */
export function SubsetMenu({ dataset, targets }: { dataset: ListedDataset; targets: Target[] }) {
  const [dialog, setDialog] = useState<'name' | 'ids' | null>(null)
  const close = () => setDialog(null)
  const target = targets.find(({ kind }) => kind !== 'question')
  const { kind = 'view', ids = [] } = target ?? {}
  const isDisabled = !target
  const commands: Command[] = [
    {
      title: `Save the ${kind} as a subset…`,
      keys: ['s'],
      icon: ListPlus,
      isDisabled,
      run: () => setDialog('name'),
    },
    {
      title: `Copy the ids of the ${kind}`,
      icon: Copy,
      isDisabled,
      run: () => copyText(writeIdList(ids), plural(ids.length, 'id')),
    },
    {
      title: `Export the ids of the ${kind}`,
      icon: FileDown,
      isDisabled,
      run: () => saveFile({ fileName: `${dataset.name}-ids.txt`, content: writeIdList(ids) }),
    },
    { title: 'Paste a list of ids…', icon: ClipboardPaste, run: () => setDialog('ids') },
  ]
  useCommands('Tags and subsets', commands)
  return (
    <>
      <Menu trigger={<IconButton icon={ListPlus} label="Subsets and ids" />}>
        {target && <MenuLabel>{target.label}</MenuLabel>}
        <CommandItems commands={commands} />
      </Menu>
      {dialog === 'name' && target && (
        <SaveSubsetDialog dataset={dataset.id} target={target} onClose={close} />
      )}
      {dialog === 'ids' && <PasteIdsDialog dataset={dataset.id} onClose={close} />}
    </>
  )
}
