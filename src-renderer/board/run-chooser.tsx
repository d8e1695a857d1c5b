import { ListChecks } from 'lucide-react'
import { AMONG_RUNS } from '#shared/query/by-results'
import { chosenValues, withFacet } from '#shared/query/edit'
import { navigate, useEditableWhere } from '../state/location'
import { Button } from '../ui/button'
import { Menu, MenuCheckItem } from '../ui/menu'

/** Chooses the runs to compare by editing the query, as a facet does. */
export function RunChooser({ names }: { names: string[] }) {
  const where = useEditableWhere()
  const named = chosenValues(where, AMONG_RUNS)
  const chosen = named.length ? named : names
  const choose = (name: string, isOn: boolean) => {
    const next = names.filter((other) => (other === name ? isOn : chosen.includes(other)))
    navigate({ where: withFacet(where, AMONG_RUNS, next.length < names.length ? next : []) })
  }
  return (
    <Menu
      trigger={
        <Button size="small" icon={ListChecks}>
          {chosen.length < names.length ? `${chosen.length} of` : 'All'} {names.length} runs
        </Button>
      }
    >
      {names.map((name) => (
        <MenuCheckItem
          key={name}
          checked={chosen.includes(name)}
          disabled={chosen.length === 1 && chosen.includes(name)}
          onChange={(isOn) => choose(name, isOn)}
        >
          {name}
        </MenuCheckItem>
      ))}
    </Menu>
  )
}
