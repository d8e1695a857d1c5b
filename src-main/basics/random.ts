/** Numbers in [0, 1) that depend on nothing but the seed: FNV-1a feeding Mulberry32. */
export function seededRandom(seed: string | number): () => number {
  let state = 0x811c9dc5
  for (const character of String(seed)) state = Math.imul(state ^ (character.codePointAt(0) ?? 0), 0x01000193)
  return () => {
    state = (state + 0x6d2b79f5) | 0
    let mixed = Math.imul(state ^ (state >>> 15), state | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32
  }
}

/** Each item's lot depends on its own seed alone, so any two keep their order whatever others are among them. */
export const shuffled = <Item>(items: Item[], seedOf: (item: Item) => string): Item[] =>
  items
    .map((item) => ({ item, lot: seededRandom(seedOf(item))() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item)
