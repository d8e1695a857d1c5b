import { setFlagsFromString } from 'node:v8'

const GROWTH_PERCENT = 25
const V8_DECIDES = 0

let holders = 0

/**
 * Has garbage collected promptly while `work` lasts. A request leaves a history's worth behind, and a digest a
 * run's, and V8 would let its heap grow to four times what is in use.
 */
export async function withTightHeap<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  hold(1)
  try {
    return await work()
  } finally {
    hold(-1)
  }
}

function hold(change: number): void {
  holders += change
  setFlagsFromString(`--heap-growing-percent=${holders ? GROWTH_PERCENT : V8_DECIDES}`)
}
