import { setImmediate } from 'node:timers/promises'

/** Every resampling starts from it, so that the same results give the same figures on any machine. */
export const SEED = 0

/** About a few milliseconds' worth. */
const STEPS_BETWEEN_PAUSES = 200_000

/** `count` values of `draw`, which takes `steps` steps. It pauses often, so that the server keeps answering. */
export async function drawMany(count: number, steps: number, draw: (at: number) => number) {
  const values = new Float64Array(count)
  const drawsBetweenPauses = Math.ceil(STEPS_BETWEEN_PAUSES / steps)
  for (let at = 0; at < count; at++) {
    if (at % drawsBetweenPauses === 0) await setImmediate()
    values[at] = draw(at)
  }
  return values
}
