import { fileURLToPath } from 'node:url'
import './setup.mjs'

// The benchmarks are TypeScript, which Node 20 cannot run unaided.
const { createServer, createServerModuleRunner } = await import('vite')
const server = await createServer({
  configFile: false,
  logLevel: 'error',
  oxc: { target: 'node20' },
  // The core is built as CommonJS, and finds its SQLite driver from there.
  define: { __filename: JSON.stringify(fileURLToPath(import.meta.url)) },
  server: { middlewareMode: true, ws: false, watch: null },
})
const runner = createServerModuleRunner(server.environments.ssr, { hmr: false })
try {
  await runner.import('/scripts/bench/main.ts')
} finally {
  await runner.close()
  await server.close()
}
