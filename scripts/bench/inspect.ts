import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { TEMPLATES } from '#main/benchmarks/memlens/templates'
import { root } from '../steps/run.mjs'
import type { Bench } from './benchmark'
import { measure, PYTHON } from './measure'
import { withModelServer } from './model-server'

const PACKAGES = ['inspect-ai==0.3.298', 'openai==3.76.1', 'pillow==13.0.0']
const MAX_SIDE_PX = 800

const pythonIn = (venv: string) => join(venv, process.platform === 'win32' ? 'Scripts' : 'bin', 'python')

async function install(venv: string): Promise<void> {
  await measure([PYTHON, '-m', 'venv', venv])
  await measure([pythonIn(venv), '-m', 'pip', 'install', '--quiet', ...PACKAGES])
}

/** With our own server for a proxy, a request for any other address goes nowhere. */
function confinedTo(baseUrl: string): NodeJS.ProcessEnv {
  const { origin, hostname } = new URL(baseUrl)
  return { http_proxy: origin, https_proxy: origin, all_proxy: origin, no_proxy: hostname }
}

/** Times Inspect AI on a MemLens file, against an instant loopback server. */
export async function timedInspect(bench: Bench, dataset: string, concurrency: number) {
  const python = pythonIn(await bench.kept(PACKAGES.join('-').replaceAll('==', '-'), install))
  const scratch = join(bench.scratch, 'inspect')
  mkdirSync(scratch)
  const run = await withModelServer(0, (baseUrl) => {
    const settings = { dataset, scratch, baseUrl, concurrency, maxSidePx: MAX_SIDE_PX, templates: TEMPLATES }
    return measure([python, join(root, 'scripts', 'bench', 'inspect_memlens.py'), JSON.stringify(settings)], {
      ...confinedTo(baseUrl),
      XDG_DATA_HOME: scratch,
      XDG_CACHE_HOME: scratch,
    })
  })
  return { ...run, resizingSeconds: Number(run.stdout) }
}
