import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'

export const CLI = join(__dirname, '..', 'out', 'main', 'cli.js')

export interface Ended {
  code: number | null
  stdout: string
  stderr: string
  // biome-ignore lint/suspicious/noExplicitAny: each command prints its own shape
  json: any
}

const argumentsOf = (workspace: string, args: string[]) => [CLI, ...args, '--workspace', workspace, '--json']

/** Starts the built command line with `--json`. */
export const startCli = (workspace: string, ...args: string[]) =>
  follow(spawn(process.execPath, argumentsOf(workspace, args)))

function follow(child: ChildProcessWithoutNullStreams): { child: ChildProcess; ended: Promise<Ended> } {
  const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]).then(
    ([[code], stdout, stderr]) => ({
      code,
      stdout,
      stderr,
      json: stdout ? JSON.parse(stdout) : undefined,
    }),
  )
  return { child, ended }
}

export const cli = (workspace: string, ...args: string[]): Promise<Ended> =>
  startCli(workspace, ...args).ended

/** Runs a command that gets SIGKILL at `moment`: a pattern for the SQL it is about to run, or `writeFile` for halfway through its `--out`. */
export async function cliKilledAt(moment: string, workspace: string, ...args: string[]): Promise<void> {
  const preload = ['--require', join(__dirname, 'kill-at.cjs')]
  const env = { ...process.env, KILL_AT: moment }
  const { child, ended } = follow(
    spawn(process.execPath, [...preload, ...argumentsOf(workspace, args)], { env }),
  )
  const { stderr } = await ended
  if (child.signalCode !== 'SIGKILL') throw new Error(`The command never came to ${moment}. ${stderr}`)
}

/** Runs a command whose writes, and its children's, are refused by the system beyond `bytes` in any file. */
export function cliWithRoomFor(bytes: number, workspace: string, ...args: string[]): Promise<Ended> {
  const limited = `ulimit -f ${Math.ceil(bytes / 512)} && exec "$@"`
  return follow(spawn('sh', ['-c', limited, 'sh', process.execPath, ...argumentsOf(workspace, args)])).ended
}
