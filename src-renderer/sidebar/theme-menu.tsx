import { Monitor, Moon, Sun } from 'lucide-react'
import { useCommands } from '../commands/registry'
import { chooseTheme, useThemeChoice } from '../state/theme'
import { IconButton } from '../ui/button'
import { Menu, MenuChoices } from '../ui/menu'

const THEMES = [
  { value: 'system', label: 'As the system', icon: Monitor },
  { value: 'light', label: 'Light', icon: Sun },
  { value: 'dark', label: 'Dark', icon: Moon },
] as const

export function ThemeMenu() {
  const chosen = useThemeChoice()
  const current = THEMES.find(({ value }) => value === chosen) ?? THEMES[0]
  useCommands(
    'View',
    THEMES.map(({ value, label, icon }) => ({
      title: `Theme: ${label.toLowerCase()}`,
      icon,
      isDisabled: value === chosen,
      run: () => chooseTheme(value),
    })),
  )
  return (
    <Menu align="start" trigger={<IconButton icon={current.icon} label="Theme" />}>
      <MenuChoices value={chosen} options={THEMES} onChange={chooseTheme} />
    </Menu>
  )
}
