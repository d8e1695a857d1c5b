import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { formatBytes } from '#shared/format'
import { root } from '../steps/run.mjs'

export interface Measurement {
  seconds: number
  /** Null unless the program printed `peak-kib N` on stderr. */
  peakBytes: number | null
  stdout: string
}

/** Times a whole process, its start included. Rejects if it fails. */
export async function measure(
  [program = '', ...args]: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<Measurement> {
  const startedAt = performance.now()
  const { stdout, stderr } = await promisify(execFile)(program, args, {
    env: { ...process.env, ...env },
    maxBuffer: Infinity,
  })
  return { seconds: (performance.now() - startedAt) / 1000, peakBytes: peakBytesIn(stderr), stdout }
}

export function peakBytesIn(stderr: string): number | null {
  const peakKib = /^peak-kib (\d+)$/m.exec(stderr)?.[1]
  return peakKib ? Number(peakKib) * 1024 : null
}

/** The built command, as users run it. */
export const memscopeCommand = (workspace: string, ...args: string[]): string[] => [
  process.execPath,
  ...['--require', join(root, 'scripts', 'bench', 'report-peak.cjs')],
  join(root, 'out', 'main', 'cli.js'),
  ...['--workspace', workspace, '--json', ...args],
]

export const memscope = (workspace: string, ...args: string[]): Promise<Measurement> =>
  measure(memscopeCommand(workspace, ...args))

export const PYTHON = process.platform === 'win32' ? 'python' : 'python3'

export const describe = ({ seconds, peakBytes }: Omit<Measurement, 'stdout'>): string =>
  `${seconds.toFixed(seconds < 10 ? 2 : 1)} s${peakBytes === null ? '' : `, ${formatBytes(peakBytes)}`}`

export const times = (ratio: number): string => `${ratio.toFixed(2)}×`
