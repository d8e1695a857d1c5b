const BREAKS = [/(?<=\n)/, /(?<=[.!?]\s|[。！？])/, /(?<=\s)/, /(?:)/u]

/** Cuts a text into pieces of at most so many bytes: between lines if it can, else sentences, else words. */
export function chunked(text: string, maxBytes: number, [breaks, ...finer] = BREAKS): string[] {
  if (!breaks || Buffer.byteLength(text) <= maxBytes) return text.trim() ? [text] : []
  const pieces = text.split(breaks)
  return packed(pieces, Buffer.byteLength, maxBytes).flatMap((run) => chunked(run.join(''), maxBytes, finer))
}

/** Fills runs of neighbours up to a size. An item that is larger stands alone. */
export function packed<Item>(items: Item[], sizeOf: (item: Item) => number, maxSize: number): Item[][] {
  const runs: Item[][] = []
  let room = 0
  for (const item of items) {
    const size = sizeOf(item)
    if (size > room || !runs.length) {
      runs.push([])
      room = maxSize
    }
    runs.at(-1)?.push(item)
    room -= size
  }
  return runs
}
