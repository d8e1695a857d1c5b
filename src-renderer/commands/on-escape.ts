import type { Group } from './groups'
import { useCommands } from './registry'

/** Rendered for as long as a mode lasts, so that Escape ends the mode that began last. */
export function OnEscape({ group, title, run }: { group: Group; title: string; run: () => void }) {
  useCommands(group, [{ title, keys: ['Escape'], isKeyOnly: true, run }])
  return null
}
