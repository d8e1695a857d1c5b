import { join } from 'node:path'
import type { Bench, Finding } from '../benchmark'
import { describe, measure, memscope, PYTHON, times } from '../measure'
import { syntheticMemLens } from '../memlens'

const JSON_LOAD = `import json, resource, sys
json.load(open(sys.argv[1], encoding="utf-8"))
print("peak-kib", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr)`

export default async function* (bench: Bench): AsyncIterable<Finding> {
  for (const repeatsSessions of [true, false]) {
    const folder = await syntheticMemLens(bench, {
      length: '256k',
      questions: 789,
      repeatsSessions,
      hasPictures: false,
    })
    const python = await measure([PYTHON, '-c', JSON_LOAD, join(folder, 'dataset_256k.json')])
    const ours = await memscope(join(bench.scratch, `${repeatsSessions}`), 'add', folder)
    const ratio = ours.seconds / python.seconds
    yield {
      work: `Index a MemLens 256k file${repeatsSessions ? '' : ' in which no session repeats'}`,
      measured: `${describe(ours)}; \`json.load\` ${describe(python)}; ${times(ratio)}`,
      target: repeatsSessions ? 'At most 0.5×, under 300 MB' : 'None',
      holds: repeatsSessions ? ratio <= 0.5 && (ours.peakBytes ?? Infinity) < 300e6 : null,
    }
  }
}
