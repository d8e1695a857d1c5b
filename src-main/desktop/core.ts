import { messageOf } from '#shared/errors'
import { explained } from '../faults/explain'
import { startServer } from '../server/start-server'
import { Workspace } from '../storage/workspace'
import type { CoreReport } from './launch'

// The entry of the window's core: the server of `memscope serve`, on the workspace that the argument names.

async function serve(dir: string): Promise<CoreReport> {
  const workspace = Workspace.open(dir)
  const server = await startServer(workspace)
  // The channel also closes when the desktop process is killed, so no core is left spending unseen.
  process.once('disconnect', async () => {
    await server.close()
    workspace.close()
    process.exit(0)
  })
  return { url: server.url }
}

// Ctrl-C reaches every process of the terminal. The desktop process takes it, and stops this one in good order.
process.on('SIGINT', () => {})

serve(process.argv[2] ?? '')
  .catch((error): CoreReport => ({ error: messageOf(explained(error)) }))
  .then((report) => process.send?.(report))
