/** `Map.groupBy`, which Node 20 lacks. Groups keep the order of their first items. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

export const unique = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)]

/** For a function of something that never changes. A value is held for as long as its key is. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>()
  return (key) => {
    const held = known.get(key)
    if (held !== undefined) return held
    const value = compute(key)
    known.set(key, value)
    return value
  }
}

/** Makes something when it is first wanted. */
export function once<Value extends object>(create: () => Value): () => Value {
  let value: Value | undefined
  return () => (value ??= create())
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

export const mean = (values: number[]): number | null => (values.length ? sum(values) / values.length : null)

/** Orders `p2` before `p10`, the same way on every machine. */
export const compareNaturally = new Intl.Collator('en', { numeric: true }).compare

/** The keys of a table that we wrote, with their type and in their order. */
export const keysOf = <Key extends string>(table: Record<Key, unknown>): Key[] => Object.keys(table) as Key[]
