import { setImmediate } from 'node:timers/promises'

const TURN_MS = 8

let turnEndsAt = 0

/** `items.map(work)`, with a pause every few milliseconds so that the server keeps answering. */
export async function mapInTurns<Item, Value>(items: readonly Item[], work: (item: Item) => Value) {
  const values: Value[] = []
  for (const item of items) {
    if (performance.now() > turnEndsAt) {
      await setImmediate()
      turnEndsAt = performance.now() + TURN_MS
    }
    values.push(work(item))
  }
  return values
}

export const repeatInTurns = <Value>(times: number, work: () => Value): Promise<Value[]> =>
  mapInTurns(Array.from({ length: times }), work)
