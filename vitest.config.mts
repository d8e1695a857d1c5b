import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{src-*,test,scripts}/**/*.test.ts'],
    globalSetup: 'test/build-core.ts',
    // One more than a small machine's cores, since many tests wait on a process or a retry.
    maxWorkers: 3,
    // Loading the core anew for each file would take longer than the tests. They share no state but the environment.
    isolate: false,
    unstubEnvs: true,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
