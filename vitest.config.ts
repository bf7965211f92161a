import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // node-canvas crashes when two threads of one process draw text.
    pool: 'forks',
    maxWorkers: '100%',
    // Keeps compiled files between runs, which halves the cost of running one suite.
    experimental: { fsModuleCache: true },
    // Import CommonJS packages as Node does.
    deps: { interopDefault: false },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    setupFiles: ['test/support/seed.ts'],
    projects: [
      { extends: true, test: { name: 'quick', include: ['test/**/*.test.ts'] } },
      // Suites that start processes, browsers or Redis clusters, and most end-to-end scenes.
      { extends: true, test: { name: 'slow', include: ['test/**/*.slow.ts'] } },
    ],
  },
});
