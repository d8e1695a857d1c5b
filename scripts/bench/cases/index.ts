import { statSync } from 'node:fs'
import { join } from 'node:path'
import { formatBytes } from '#shared/format'
import type { Bench, Finding } from '../benchmark'
import { describe, measure, memscope, PYTHON, times } from '../measure'
import { syntheticMemLens } from '../memlens'

const JSON_LOAD = `import json, resource, sys
json.load(open(sys.argv[1], encoding="utf-8"))
print("peak-kib", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr)`

export default async function* (bench: Bench): AsyncIterable<Finding> {
  for (const repeatsSessions of [true, false]) {
    const download = { length: '256k', questions: 789, repeatsSessions, hasPictures: false } as const
    const file = join(await syntheticMemLens(bench, download), 'dataset_256k.json')
    const workspace = join(bench.scratch, `${repeatsSessions}`)
    const python = await measure([PYTHON, '-c', JSON_LOAD, file])
    const ours = await memscope(workspace, 'add', file)
    const ratio = ours.seconds / python.seconds
    yield {
      work: `Index a MemLens 256k file of ${formatBytes(statSync(file).size)}${repeatsSessions ? '' : ' in which no session repeats'}`,
      measured: `${describe(ours)}; \`json.load\` ${describe(python)}; ${times(ratio)}`,
      target: repeatsSessions ? 'At most 0.5×, under 300 MB' : 'None',
      holds: repeatsSessions ? ratio <= 0.5 && (ours.peakBytes ?? Infinity) < 300e6 : null,
    }
    if (!repeatsSessions) continue
    const again = await memscope(workspace, 'add', file)
    yield {
      work: 'Add it again, unchanged',
      measured: `${describe(again)}; ${times(again.seconds / ours.seconds)} the first time`,
      target: 'The file is not read, which a test checks',
      holds: null,
    }
  }
}
