import type { OfferedCommand } from './registry'

/** From what is nearest at hand to what is always there. Any other group comes first. */
const GROUPS = [
  'Questions',
  'Review',
  'History',
  'Video',
  'Tags and subsets',
  'Runs',
  'Subsets',
  'This dataset',
  'Datasets',
  'View',
  'General',
]

export const inGroupOrder = (commands: OfferedCommand[]): OfferedCommand[] =>
  commands.toSorted((a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group))

/** Those that hold every word: first the very text, then those that begin with it, then those that hold it whole. */
export function ranked<Item>(items: Item[], search: string, textOf: (item: Item) => string): Item[] {
  const wanted = search.trim().toLowerCase()
  const words = wanted.split(/\s+/)
  const distance = (text: string) =>
    [
      text === wanted,
      text.startsWith(wanted),
      text.includes(wanted),
      words.every((word) => text.includes(word)),
    ].indexOf(true)
  return items
    .map((item) => ({ item, distance: distance(textOf(item).toLowerCase()) }))
    .filter(({ distance }) => distance >= 0)
    .sort((a, b) => a.distance - b.distance)
    .map(({ item }) => item)
}
