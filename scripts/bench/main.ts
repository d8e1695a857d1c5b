// `npm run bench -- [CASE…]` measures MemScope against its peers, and exits with 1 when a target is missed.

import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { availableParallelism, cpus, tmpdir, totalmem } from 'node:os'
import { join, parse } from 'node:path'
import { formatBytes } from '#shared/format'
import { root } from '../steps/run.mjs'
import type { Bench, Case } from './benchmark'

const HOME = process.env.MEMSCOPE_BENCH_DIR || join(tmpdir(), 'memscope-bench')

const kept: Bench['kept'] = async (name, make) => {
  const folder = join(HOME, name)
  const done = `${folder}.done`
  if (existsSync(done)) return folder
  console.error(`Preparing ${name}…`)
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  await make(folder)
  // Marked beside it, since a Python environment cannot be moved into place.
  mkdirSync(done)
  return folder
}

const known = readdirSync(join(root, 'scripts', 'bench', 'cases')).map((file) => parse(file).name)
const wanted = process.argv.slice(2)
const unknown = wanted.find((name) => !known.includes(name))
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`)

mkdirSync(HOME, { recursive: true })
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${formatBytes(totalmem())}`
console.log(
  `${machine}, Node ${process.versions.node} on ${process.platform}. Generated data is kept in ${HOME}.\n`,
)
console.log('| Work | Measured | Target | Holds |\n| --- | --- | --- | --- |')
for (const name of wanted.length ? wanted : known) {
  const { default: run }: { default: Case } = await import(`./cases/${name}.ts`)
  const scratch = mkdtempSync(join(HOME, 'scratch-'))
  try {
    for await (const { work, measured, target, holds } of run({ scratch, kept })) {
      console.log(`| ${work} | ${measured} | ${target} | ${holds === null ? '' : holds ? 'yes' : 'no'} |`)
      if (holds === false) process.exitCode = 1
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
