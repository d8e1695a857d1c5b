import { MenuItem } from '../ui/menu'
import { formatChord } from './keys'
import type { Command } from './registry'

/** Commands as the items of a menu, each with its key. */
export const CommandItems = ({ commands }: { commands: Command[] }) =>
  commands.map(({ title, icon, keys, isDisabled, run }) => (
    <MenuItem
      key={title}
      icon={icon}
      hint={keys?.[0] && formatChord(keys[0])}
      disabled={isDisabled}
      onSelect={run}
    >
      {title}
    </MenuItem>
  ))
