import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // The tests' campaigns would push the developer's own out of the cache of drawings.
    env: { HEARSAY_CACHE: join(tmpdir(), 'hearsay-test-cache') },
    // Vitest would leave one core idle, which on two is half.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Loading the source and the fonts afresh for each file would take longer than the tests do.
    isolate: false,
    // A ceiling for hangs, not a measure of speed: some tests build whole sites.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
