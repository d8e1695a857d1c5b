import type { LucideIcon } from 'lucide-react'
import { useId, useLayoutEffect } from 'react'
import { create } from 'zustand'
import { SCROLLER } from '../ui/scroller'
import type { Group } from './groups'
import { chordOf } from './keys'

export interface Command {
  /** As the palette and the help sheet list it. It ends in "…" when it asks for more. */
  title: string
  /** See `chordOf`. The first is the one that the palette shows. */
  keys?: string[]
  icon?: LucideIcon
  /** It stays on the help sheet, but leaves the palette and gives up its keys. */
  isDisabled?: boolean
  /** Too small a step for the palette, such as the next row. */
  isKeyOnly?: boolean
  /** For a chord that means nothing to a text field. */
  worksWhileTyping?: boolean
  run: () => void
}

type OfferedCommand = Command & { group: Group }

/** By the component that offers them, in the order of mounting. */
type Offers = Record<string, OfferedCommand[]>

const useOffers = create<Offers>(() => ({}))

/** Offers commands to the keyboard, the palette and the help sheet while the component is mounted. */
export function useCommands(group: Group, commands: Command[]): void {
  const id = useId()
  useLayoutEffect(() => useOffers.setState({ [id]: commands.map((command) => ({ ...command, group })) }))
  useLayoutEffect(() => () => useOffers.setState(({ [id]: _, ...others }) => others, true), [id])
}

const commandsIn = (offers: Offers) => Object.values(offers).flat()

/** Follows the screen, whose parts may arrive after the list has opened. */
export const useOfferedCommands = (): OfferedCommand[] => commandsIn(useOffers())

const FIELDS = 'input, textarea, select, [contenteditable]'
const LAYERS = '[role="dialog"], [role="menu"]'

/** A pane that has the focus keeps these keys, to scroll with. */
const SCROLLING_KEYS = /^(Arrow|Page|Home$|End$)/

/** Of two commands with one key, the one mounted later gets it. */
export function followKeys(): void {
  addEventListener('keydown', (event) => {
    const { target } = event
    // Autofill sends a keydown that has no key.
    if (!event.key || event.defaultPrevented || event.isComposing || !(target instanceof Element)) return
    const chord = chordOf(event)
    if (target.closest(LAYERS) || (target.matches(SCROLLER) && SCROLLING_KEYS.test(chord))) return
    const command = commandsIn(useOffers.getState()).findLast(
      ({ keys, isDisabled }) => !isDisabled && keys?.includes(chord),
    )
    if (!command || (target.closest(FIELDS) && !command.worksWhileTyping)) return
    event.preventDefault()
    command.run()
  })
}
