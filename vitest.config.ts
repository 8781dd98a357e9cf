import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // A ceiling for hangs, not a measure of speed: some tests build whole sites.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
