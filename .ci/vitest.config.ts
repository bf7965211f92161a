import { defineConfig } from 'vitest/config';

/** The checks that install packages, and so are too slow for `npm test`. */
export default defineConfig({
  test: { include: ['test/**/*.ci.ts'], testTimeout: 600_000, hookTimeout: 600_000 },
});
