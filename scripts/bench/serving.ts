import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { type CoreClient, coreClient } from '#main/desktop/core-client'
import { memscopeCommand, peakBytesIn } from './measure'

export interface Serving extends AsyncDisposable {
  url: string
  client: CoreClient
  /** Gives the peak memory. */
  stop(): Promise<number | null>
}

/** Starts the built `memscope serve`. */
export async function serve(workspace: string): Promise<Serving> {
  const [program = '', ...args] = memscopeCommand(workspace, 'serve')
  const child = spawn(program, args)
  const stderr = text(child.stderr)
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    stderr.then((said) => Promise.reject(new Error(`memscope serve ended: ${said}`))),
  ])
  const { url } = JSON.parse(line)
  const stop = async () => {
    child.kill()
    return peakBytesIn(await stderr)
  }
  return { url, client: coreClient(url), stop, [Symbol.asyncDispose]: async () => void (await stop()) }
}
