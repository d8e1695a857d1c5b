import { defaultWorkspaceDir } from '../installation/default-workspace'
import { Workspace } from '../storage/workspace'
import type { GlobalOptions } from './command'
import { interruptible } from './interrupt'
import { print } from './terminal'

/** Serves the app until the process is told to end. */
export async function serve(
  options: GlobalOptions & { port?: number },
  onReady?: (url: string) => void,
): Promise<void> {
  // Loaded here, so that other commands start without the web server.
  const { startServer } = await import('../server/start-server')
  const workspace = Workspace.open(options.workspace ?? defaultWorkspaceDir())
  try {
    const { url, close } = await startServer(workspace, options)
    let stop = () => {}
    const stopped = new Promise<void>((resolve) => {
      stop = resolve
    })
    const serving = interruptible(() => stopped, stop)
    print(options.json ? JSON.stringify({ url }) : `MemScope is at ${url}`)
    onReady?.(url)
    await serving
    await close()
  } finally {
    workspace.close()
  }
}
