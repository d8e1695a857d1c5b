import { onTestFinished } from 'vitest'
import { startServer } from '#main/server/start-server'
import type { Workspace } from '#main/storage/workspace'

/** Serves a workspace until the test ends, and calls its API as the page does. */
export async function startApp(workspace: Workspace) {
  const { url, close } = await startServer(workspace)
  onTestFinished(close)
  const { origin } = new URL(url)
  const cookie = (await fetch(url, { redirect: 'manual' })).headers.get('set-cookie')
  const headers = { cookie: cookie.split(';')[0] }
  const call = async (procedure: string, input: object = {}) => {
    const init = {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
      body: JSON.stringify(input),
    }
    return (await fetch(`${origin}/api/${procedure}`, init)).json()
  }
  return { url, origin, cookie, headers, call }
}
