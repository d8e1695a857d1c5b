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

/** As JSON means it: neither a list nor null. */
export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

interface Memo<Value> {
  value?: Value
  byNextKey?: WeakMap<object, Memo<Value>>
}

/** For a function of things that never change. A value is held for as long as all of its keys are. */
export function memoize<Keys extends object[], Value>(
  compute: (...keys: Keys) => Value,
): (...keys: Keys) => Value {
  const root: Memo<Value> = {}
  return (...keys) => {
    let memo = root
    // No more than `compute` takes, since `map` passes others besides.
    for (const key of keys.slice(0, compute.length)) {
      memo.byNextKey ??= new WeakMap()
      const next = memo.byNextKey.get(key) ?? {}
      memo.byNextKey.set(key, next)
      memo = next
    }
    if (memo.value === undefined) memo.value = compute(...keys)
    return memo.value
  }
}

/** Makes something when it is first wanted. */
export function once<Value extends object>(create: () => Value): () => Value {
  let value: Value | undefined
  return () => (value ??= create())
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

export const mean = (values: number[]): number | null => (values.length ? sum(values) / values.length : null)

/** Interpolates between neighbours, as NumPy does. */
export function quantile(sorted: Float64Array, share: number): number {
  const place = share * (sorted.length - 1)
  const [below = 0, above = below] = sorted.subarray(Math.floor(place))
  return below + (above - below) * (place % 1)
}

/** Orders `p2` before `p10`, the same way on every machine. */
export const compareNaturally = new Intl.Collator('en', { numeric: true }).compare

/** The keys of a table that we wrote, with their type and in their order. */
export const keysOf = <Key extends string>(table: Record<Key, unknown>): Key[] => Object.keys(table) as Key[]
