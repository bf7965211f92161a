import { defineConfig } from 'vitest/config';

/** Fresh installs, the kernel's rebuild, and a smoke test of every benchmark and script. */
export default defineConfig({
  test: {
    include: ['test/**/*.ci.ts'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
    // Benchmarks wait on real time, and would fall behind beside an install.
    fileParallelism: false,
    maxConcurrency: 4,
  },
});
